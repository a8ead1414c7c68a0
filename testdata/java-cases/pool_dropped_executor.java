import java.util.concurrent.*;

/** A collection shuts down a single-thread executor that nobody holds, and no other pool. */
public class Main {
    static Thread workerOf(ExecutorService pool) throws Exception {
        return pool.submit(() -> Thread.currentThread()).get();
    }

    static Thread daemon(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    }

    public static void main(String[] args) throws Exception {
        ExecutorService kept = Executors.newSingleThreadExecutor();
        Thread ofKept = workerOf(kept);
        Thread ofDropped = workerOf(Executors.newSingleThreadExecutor());
        Thread ofFixed = workerOf(Executors.newFixedThreadPool(1, Main::daemon));
        Thread ofTimer = workerOf(Executors.newSingleThreadScheduledExecutor(Main::daemon));
        System.gc();
        ofDropped.join(2000);
        System.out.println("kept " + ofKept.isAlive() + ", dropped " + ofDropped.isAlive());
        System.out.println("fixed " + ofFixed.isAlive() + ", scheduled " + ofTimer.isAlive());
        kept.shutdown();
    }
}
