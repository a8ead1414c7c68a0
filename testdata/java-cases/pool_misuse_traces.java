import java.util.*;
import java.util.concurrent.*;

/** The exceptions, and the JDK's frames, of calls that are refused or interrupted. */
public class Main {
    interface Call {
        void run() throws Exception;
    }

    static void trace(Call call) {
        try {
            call.run();
        } catch (Exception e) {
            System.out.println(e.getClass().getName());
            for (StackTraceElement frame : e.getStackTrace()) {
                if (!frame.getClassName().equals("Main")) System.out.println("  " + frame);
            }
        }
    }

    static void interrupted(Call call) {
        Thread main = Thread.currentThread();
        new Thread(() -> {
            trace(() -> Thread.sleep(100));
            main.interrupt();
        }).start();
        trace(call);
    }

    public static void main(String[] args) {
        try {
            new ThreadPoolExecutor(2, 1, 0, null, null);
        } catch (RuntimeException e) {
            System.out.println(e);
        }
        ThreadPoolExecutor pool = (ThreadPoolExecutor) Executors.newFixedThreadPool(1);
        ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);
        ExecutorService single = Executors.newSingleThreadExecutor();
        interrupted(() -> pool.awaitTermination(1, TimeUnit.MINUTES));
        interrupted(() -> new CountDownLatch(1).await());
        interrupted(() -> new Semaphore(0).acquire());
        trace(() -> pool.setCorePoolSize(-1));
        trace(() -> pool.setMaximumPoolSize(0));
        trace(() -> Integer.parseInt("x"));
        List<Callable<Integer>> failing = Collections.singletonList(() -> Integer.parseInt("x"));
        trace(() -> pool.invokeAny(failing));

        pool.shutdown();
        timer.shutdown();
        single.shutdown();
        trace(() -> single.submit(() -> 1));
        trace(() -> pool.invokeAll(failing));
        trace(() -> new ExecutorCompletionService<Integer>(pool).submit(() -> 1));
        trace(() -> CompletableFuture.runAsync(() -> {}, pool));
        trace(() -> CompletableFuture.supplyAsync(() -> 1, pool));
        trace(() -> timer.execute(() -> {}));
        trace(() -> timer.schedule(() -> 1, 1, TimeUnit.SECONDS));
        trace(() -> timer.scheduleAtFixedRate(() -> {}, 1, 1, TimeUnit.SECONDS));
        trace(() -> timer.scheduleWithFixedDelay(() -> {}, 1, 1, TimeUnit.SECONDS));
    }
}
