import java.util.*;
import java.util.concurrent.*;

public class Main {
    interface Action { void run() throws Exception; }

    static void say(Object text) { System.out.println(text); }

    static ThreadPoolExecutor pool(int core, int max, BlockingQueue<Runnable> queue) {
        return new ThreadPoolExecutor(core, max, 10, TimeUnit.SECONDS, queue);
    }

    static void end(ExecutorService pool) throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(5, TimeUnit.SECONDS);
    }

    static void trace(Action action) {
        try {
            action.run();
        } catch (Exception e) {
            e.printStackTrace(System.out);
        }
    }

    static void frames(Action action) {
        try {
            action.run();
        } catch (Exception e) {
            for (StackTraceElement frame : e.getStackTrace()) say("  " + frame);
        }
    }

    static class Own extends RuntimeException {
        Own(Throwable cause) { super("own", cause); }
    }

    static class Resource implements AutoCloseable {
        public void close() { throw new IllegalStateException("close"); }
    }

    static void fail() {
        try (Resource resource = new Resource()) { throw new Own(new Error("root")); }
    }

    static void here() { new Throwable("here").printStackTrace(System.out); }

    static void nothing() {}

    public static void main(String[] args) throws Exception {
        trace(Main::fail);
        ThreadPoolExecutor pool = pool(1, 1, new LinkedBlockingQueue<>());
        Future<?> failed = pool.submit(Main::fail);
        trace(failed::get);
        FutureTask<Object> idle = new FutureTask<>(Main::nothing, null);
        trace(() -> idle.get(1, TimeUnit.MILLISECONDS));
        idle.cancel(false);
        trace(idle::get);
        end(pool);
        frames(() -> pool.submit(Main::nothing));
        Thread.currentThread().interrupt();
        trace(() -> Thread.sleep(5));
        Thread.currentThread().interrupt();
        trace(() -> TimeUnit.SECONDS.sleep(5));
        ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);
        timer.schedule(Main::here, 1, TimeUnit.MILLISECONDS).get();
        end(timer);
        Thread thread = new Thread(Main::here);
        thread.start();
        thread.join();
    }
}
