import java.util.concurrent.*;

/** Loops that poll without sleeping let time pass, and a sleep lasts longer than it asked for. */
public class Main {
    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(2, 2, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        Runnable spin = new Runnable() {
            public void run() {
                while (true) {
                    if (Thread.currentThread().isInterrupted()) {
                        break;
                    }
                }
            }
        };
        pool.submit(spin);
        pool.submit(spin);
        pool.shutdown();
        System.out.println("ended in time: " + pool.awaitTermination(50, TimeUnit.MILLISECONDS));
        pool.shutdownNow();
        while (true) {
            if (pool.getActiveCount() == 0 && pool.isTerminated()) {
                break;
            }
        }
        System.out.println("completed: " + pool.getCompletedTaskCount());

        long start = System.nanoTime();
        Thread.sleep(20);
        System.out.println("slept longer: " + (System.nanoTime() - start > 20_000_000));
    }
}
