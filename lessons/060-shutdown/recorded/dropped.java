import java.util.concurrent.*;

public class Main {
    public static void main(String[] args)
            throws Exception {
        Thread single = workerOf(
            Executors.newSingleThreadExecutor());
        Thread fixed = workerOf(
            Executors.newFixedThreadPool(1));

        System.gc();
        Thread.sleep(1000);
        System.out.println(
            "single: " + single.getState());
        System.out.println(
            "fixed: " + fixed.getState());
        System.exit(0);
    }

    static Thread workerOf(ExecutorService pool)
            throws Exception {
        return pool.submit(Thread::currentThread).get();
    }
}
