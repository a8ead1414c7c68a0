// heavy
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

/** Many small pieces of work meet the time limits that they meet on a JVM, and time passes while threads hand over. */
public class Main {
    static int guarded;

    static boolean endsSoon(ExecutorService pool) throws InterruptedException {
        pool.shutdown();
        return pool.awaitTermination(1, TimeUnit.SECONDS);
    }

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        AtomicInteger done = new AtomicInteger();
        for (int i = 0; i < 25_000; i++) pool.submit(() -> done.incrementAndGet());
        System.out.println(endsSoon(pool) + " " + done);

        pool = Executors.newFixedThreadPool(2);
        Lock lock = new ReentrantLock();
        Runnable count = () -> {
            for (int i = 0; i < 70_000; i++) {
                lock.lock();
                guarded++;
                lock.unlock();
            }
        };
        pool.execute(count);
        pool.execute(count);
        System.out.println(endsSoon(pool) + " " + guarded);

        pool = Executors.newFixedThreadPool(1);
        BlockingQueue<Integer> backlog = new LinkedBlockingQueue<>();
        for (int i = 0; i < 80_000; i++) backlog.add(i);
        pool.execute(() -> { while (!backlog.isEmpty()) backlog.poll(); });
        System.out.println(endsSoon(pool) + " " + backlog.size());

        pool = Executors.newFixedThreadPool(2);
        BlockingQueue<Integer> between = new SynchronousQueue<>();
        pool.submit(() -> { for (int i = 0; ; i++) between.put(i); });
        pool.submit(() -> { while (true) between.take(); });
        Thread.sleep(5);
        pool.shutdownNow();
        System.out.println(endsSoon(pool));
    }
}
