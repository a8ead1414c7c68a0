import java.text.SimpleDateFormat;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.concurrent.*;

/** Corners that demos rely on or trip over. */
public class Main {
    static void show(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static Object waitsOnAThread(boolean joins) throws InterruptedException {
        Thread brief = new Thread(() -> System.out.println("runs"));
        synchronized (brief) {
            brief.start();
            Thread.sleep(100);
            System.out.println("alive while its monitor is held: " + brief.isAlive());
            if (joins) brief.join();
            else brief.wait();
            return brief.getState();
        }
    }

    static Object groupOfWorkers() throws Exception {
        FutureTask<ExecutorService> maker = new FutureTask<>(() -> Executors.newFixedThreadPool(1));
        new Thread(new ThreadGroup("makers"), maker).start();
        ExecutorService pool = maker.get();
        Future<String> group = pool.submit(() -> Thread.currentThread().getThreadGroup().getName());
        pool.shutdown();
        return group.get();
    }

    static Object stageIsAFuture() {
        ExecutorService pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()) {
            protected void beforeExecute(Thread thread, Runnable task) { show(() -> ((Future<?>) task).isDone()); }
        };
        CompletableFuture<String> stage = CompletableFuture.supplyAsync(() -> "stage", pool);
        pool.shutdown();
        return stage.join();
    }

    static Object cancelInterrupts() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1), interrupted = new CountDownLatch(1);
        Future<?> task = new ForkJoinPool(1).submit(() -> {
            started.countDown();
            try {
                Thread.sleep(2000);
            } catch (InterruptedException e) {
                interrupted.countDown();
            }
        });
        started.await();
        task.cancel(true);
        return interrupted.await(300, TimeUnit.MILLISECONDS);
    }

    static Object failsWithChecked() throws Exception {
        Future<?> task = new ForkJoinPool(1).submit(() -> { throw new Exception("checked"); });
        Thread.sleep(200);
        try {
            return task.get();
        } catch (ExecutionException e) {
            return e.getCause().getClass();
        }
    }

    public static void main(String[] args) {
        System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "7");
        show(ForkJoinPool::getCommonPoolParallelism);
        show(() -> waitsOnAThread(true));
        show(() -> waitsOnAThread(false));
        show(Main::groupOfWorkers);
        show(Main::stageIsAFuture);
        show(Main::cancelInterrupts);
        show(Main::failsWithChecked);

        LocalDate day = LocalDate.of(2020, 1, 2);
        show(() -> DateTimeFormatter.ofPattern("HH:mm").format(Instant.EPOCH));
        show(() -> DateTimeFormatter.ofPattern("ss.SSS").withZone(ZoneId.systemDefault()).format(Instant.EPOCH));
        show(() -> day.format(DateTimeFormatter.ofPattern("dd ss")));
        show(() -> LocalTime.NOON.format(DateTimeFormatter.ofPattern("HH yyyy")));
        show(() -> Duration.between(day, day));
        SimpleDateFormat clock = new SimpleDateFormat("HH:mm:ss");
        show(() -> clock.format(clock.parse("1:2:100")));
        show(() -> clock.format(new SimpleDateFormat("HHmmss").parse("010203")));
    }
}
