import java.util.*;
import java.util.concurrent.*;

public class Main {
    interface Action { void run() throws Exception; }

    static void say(Object text) { System.out.println(text); }

    static void attempt(String label, Action action) {
        try {
            action.run();
            say(label + ": ok");
        } catch (Throwable e) {
            say(label + ": " + e);
        }
    }

    static void nap(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    static ThreadPoolExecutor pool(int core, int max, BlockingQueue<Runnable> queue) {
        return new ThreadPoolExecutor(core, max, 10, TimeUnit.SECONDS, queue);
    }

    static void end(ExecutorService pool) throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(5, TimeUnit.SECONDS);
    }

    static String me() { return Thread.currentThread().getName(); }

    @SuppressWarnings("unchecked")
    static <E extends Throwable> void smuggle(Throwable e) throws E { throw (E) e; }

    static Thread reporting(Runnable worker) {
        Thread thread = new Thread(worker);
        thread.setUncaughtExceptionHandler((t, e) -> { nap(80); say("uncaught " + e); });
        return thread;
    }

    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Main::reporting);
        pool.execute(() -> Main.<RuntimeException>smuggle(new Exception("checked")));
        pool.execute(() -> say("the replacement runs first: " + me()));
        nap(200);
        end(pool);

        ThreadPoolExecutor after = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Main::reporting) {
            protected void afterExecute(Runnable task, Throwable e) {
                say("after " + e);
                if (e == null) throw new IllegalStateException("hook");
            }
        };
        after.execute(() -> {});
        nap(200);
        end(after);

        ThreadPoolExecutor broken = pool(0, 1, new LinkedBlockingQueue<>());
        broken.setThreadFactory(worker -> { throw new IllegalStateException("no threads"); });
        attempt("throwing factory", () -> broken.execute(() -> {}));
        say("still queued: " + broken.shutdownNow().size());

        ThreadPoolExecutor eager = pool(1, 1, new LinkedBlockingQueue<>());
        eager.setThreadFactory(worker -> { Thread thread = new Thread(() -> nap(50)); thread.start(); return thread; });
        attempt("started thread", () -> eager.execute(() -> {}));

        ThreadPoolExecutor huge = pool(0, 1 << 29, new SynchronousQueue<>());
        huge.setRejectedExecutionHandler((task, p) -> say("a maximum of 2^29 acts as 0"));
        huge.execute(() -> say("ran"));
        end(huge);

        ThreadPoolExecutor none = pool(0, 5, new LinkedBlockingQueue<>());
        for (int i = 0; i < 3; i++) none.execute(() -> nap(40));
        say("core 0: " + none.getPoolSize());
        Runnable inner = () -> {};
        none.submit(inner);
        say("remove finds a submitted task: " + none.remove(inner));
        Future<?> cancelled = none.submit(inner);
        cancelled.cancel(true);
        List<Runnable> left = none.shutdownNow();
        say("cancelled is listed: " + (left.get(left.size() - 1) == cancelled) + ", others done: " + ((Future<?>) left.get(left.size() - 2)).isDone());

        ThreadPoolExecutor late = pool(1, 1, new LinkedBlockingQueue<>());
        late.setThreadFactory(worker -> new Thread(() -> { nap(80); worker.run(); }));
        late.execute(() -> say("a first task still runs, interrupted: " + Thread.currentThread().isInterrupted()));
        say(late.shutdownNow().size());
        end(late);

        attempt("execute", () -> late.execute(null));
        attempt("submit", () -> late.submit((Runnable) null));
        attempt("invokeAll", () -> late.invokeAll(null));
        attempt("invokeAny", () -> late.invokeAny(new ArrayList<Callable<String>>()));
        attempt("keep-alive", () -> late.setKeepAliveTime(-1, TimeUnit.SECONDS));
        attempt("time-out", () -> pool.allowCoreThreadTimeOut(true));
        attempt("factory", () -> pool.setThreadFactory(null));
        ExecutorService two = Executors.newFixedThreadPool(2);
        attempt("all fail", () -> two.invokeAny(Arrays.<Callable<String>>asList(
            () -> { nap(80); throw new Exception("slow"); }, () -> { throw new Exception("quick"); })));
        attempt("too slow", () -> two.invokeAny(Arrays.<Callable<String>>asList(() -> { nap(900); return ""; }), 20, TimeUnit.MILLISECONDS));
        end(two);
    }
}
