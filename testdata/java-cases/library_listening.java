// needs jars
// Recorded with Guava 31.1.
import java.util.Map;
import java.util.concurrent.*;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.*;

class Main {
    static class Report implements FutureCallback<Object> {
        public void onSuccess(Object result) { System.out.println(Thread.currentThread().getName() + " has " + result); }
        public void onFailure(Throwable thrown) { System.out.println(Thread.currentThread().getName() + " has " + thrown.getClass()); }
    }

    public static void main(String[] args) throws Exception {
        ListeningExecutorService pool = MoreExecutors.listeningDecorator(Executors.newFixedThreadPool(1));
        CountDownLatch go = new CountDownLatch(1);
        ListenableFuture<String> slow = pool.submit(() -> { go.await(); return "slow"; });
        ListenableFuture<Integer> failing = pool.submit(() -> Integer.parseInt("x"));
        ListenableFuture<?> cancelled = pool.submit(() -> {});
        slow.addListener(() -> System.out.println("first listener"), MoreExecutors.directExecutor());
        Futures.addCallback(slow, new Report(), MoreExecutors.directExecutor());
        Futures.addCallback(failing, new Report(), MoreExecutors.directExecutor());
        Futures.addCallback(cancelled, new Report(), MoreExecutors.directExecutor());
        cancelled.cancel(false);
        go.countDown();
        pool.shutdown();
        System.out.println(pool.awaitTermination(5, TimeUnit.SECONDS));
        Futures.addCallback(slow, new Report(), MoreExecutors.directExecutor());

        Map<String, Integer> plain = Maps.newHashMap(), shared = Maps.newConcurrentMap();
        System.out.println(plain.getClass() + " " + shared.getClass());
    }
}
