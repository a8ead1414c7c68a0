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

    static String plain(Object value) { return value.toString().replaceAll("@[0-9a-f]+", "@hash"); }

    static class Job implements Runnable {
        public void run() {}
        public String toString() { return "job"; }
    }

    public static void main(String[] args) throws Exception {
        attempt("a failed constructor uses a pool number", () -> pool(2, 1, new LinkedBlockingQueue<>()));
        ThreadPoolExecutor pool = pool(1, 1, new ArrayBlockingQueue<>(1));
        pool.execute(() -> { say(me() + " " + Thread.currentThread().isDaemon() + " " + Thread.currentThread().getPriority()); nap(300); });
        nap(80);
        Future<?> queued = pool.submit(new Job());
        say(plain(pool) + " " + pool.getTaskCount());
        say(plain(queued));
        try {
            pool.submit(new Job());
        } catch (RejectedExecutionException e) {
            say(plain(e.getMessage()));
        }
        queued.cancel(false);
        say(plain(queued) + " keeps its slot: " + pool.getQueue().size());
        pool.shutdown();
        say(plain(pool) + " " + pool.isTerminating());
        end(pool);
        say(plain(pool));

        ThreadPoolExecutor hooked = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()) {
            protected void beforeExecute(Thread thread, Runnable task) {
                thread.setUncaughtExceptionHandler((t, e) -> {});
                if (task instanceof Job) throw new IllegalStateException();
            }

            protected void terminated() { say("terminated: " + isTerminated() + " " + getPoolSize()); }

            void onShutdown() { say("not an override"); }
        };
        hooked.execute(new Job());
        Future<?> good = hooked.submit(() -> 1), bad = hooked.submit(() -> { throw new Exception("bad"); });
        hooked.execute(() -> { throw new IllegalStateException(); });
        nap(150);
        say(plain(good) + " " + plain(bad));
        say(hooked.getCompletedTaskCount() + " " + hooked.getPoolSize() + " " + hooked.submit(Main::me).get());
        end(hooked);

        ThreadPoolExecutor unstarted = pool(1, 1, new LinkedBlockingQueue<>());
        unstarted.setThreadFactory(worker -> new Thread(() -> { nap(150); worker.run(); }));
        unstarted.prestartCoreThread();
        say("active before it runs: " + unstarted.getActiveCount() + " " + unstarted.getTaskCount());
        end(unstarted);
        say(Executors.newSingleThreadExecutor().getClass().getName() + " " + Executors.newSingleThreadScheduledExecutor().getClass().getName());
    }
}
