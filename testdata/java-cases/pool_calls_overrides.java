import java.util.*;
import java.util.concurrent.*;

// Which overridable methods the pool's own code goes through.
public class Main {
    static void log(String text) { System.out.println(text); }

    static class Queue extends LinkedBlockingQueue<Runnable> {
        Queue() { super(1); }
        @Override public int drainTo(Collection<? super Runnable> into) { log("drainTo"); return super.drainTo(into); }
        @Override public Runnable poll() { log("poll"); return super.poll(); }
    }

    static class Pool extends ThreadPoolExecutor {
        Pool(ThreadFactory factory) { super(1, 1, 0, TimeUnit.SECONDS, new Queue(), factory, new DiscardOldestPolicy()); }
        @Override public ThreadFactory getThreadFactory() { log("getThreadFactory"); return super.getThreadFactory(); }
        @Override public BlockingQueue<Runnable> getQueue() { log("getQueue"); return super.getQueue(); }
        @Override public boolean isShutdown() { log("isShutdown"); return super.isShutdown(); }
        @Override public void execute(Runnable task) { log("execute"); super.execute(task); }
    }

    public static void main(String[] args) throws Exception {
        Pool pool = new Pool(worker -> new Thread(worker) {
            @Override public synchronized void start() { log("start"); super.start(); }
        });
        Semaphore gate = new Semaphore(0);
        for (int i = 0; i < 3; i++) pool.execute(() -> gate.acquireUninterruptibly());
        log("returned " + pool.shutdownNow().size());
        gate.release();
        log("terminated " + pool.awaitTermination(5, TimeUnit.SECONDS));

        ThreadPoolExecutor used = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), worker -> Thread.currentThread());
        try {
            used.execute(() -> log("never"));
        } catch (IllegalThreadStateException e) {
            log("a started thread is refused, pool size " + used.getPoolSize());
        }
    }
}
