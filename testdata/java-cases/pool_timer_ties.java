import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

/** A task that is due just as main's sleep ends. A JVM may decide either way, so this prints what it does most often. */
public class Main {
    static long usualRuns(BiConsumer<ScheduledExecutorService, Runnable> schedule) throws InterruptedException {
        int total = 0;
        for (int round = 0; round < 9; round++) {
            ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);
            AtomicInteger runs = new AtomicInteger();
            schedule.accept(timer, runs::incrementAndGet);
            Thread.sleep(200);
            timer.shutdownNow();
            total += runs.get();
        }
        return Math.round(total / 9.0);
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println("once: " + usualRuns((timer, task) -> timer.schedule(task, 200, TimeUnit.MILLISECONDS)));
        System.out.println("fixed rate: " + usualRuns((timer, task) -> timer.scheduleAtFixedRate(task, 0, 100, TimeUnit.MILLISECONDS)));
        System.out.println("fixed delay: " + usualRuns((timer, task) -> timer.scheduleWithFixedDelay(task, 0, 100, TimeUnit.MILLISECONDS)));
    }
}
