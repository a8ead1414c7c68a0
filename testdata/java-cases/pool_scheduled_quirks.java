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

    static void end(ExecutorService pool) throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(5, TimeUnit.SECONDS);
    }

    static String me() { return Thread.currentThread().getName(); }

    public static void main(String[] args) throws Exception {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1);
        say(timer.getKeepAliveTime(TimeUnit.MILLISECONDS) + " " + timer.getMaximumPoolSize() + " " + timer.getQueue().getClass().getName());
        attempt("period", () -> timer.scheduleAtFixedRate(() -> {}, 0, 0, TimeUnit.SECONDS));
        attempt("command", () -> timer.schedule((Runnable) null, 0, TimeUnit.SECONDS));
        attempt("unit", () -> timer.schedule(() -> {}, 0, null));
        timer.execute(() -> { throw new IllegalStateException("silent"); });
        say(timer.submit(Main::me).get());
        for (int seconds = 50; seconds > 0; seconds -= 10) timer.schedule(() -> {}, seconds * 1000 + 900, TimeUnit.MILLISECONDS);
        for (Runnable task : timer.shutdownNow()) say(((Delayed) task).getDelay(TimeUnit.SECONDS));

        ScheduledThreadPoolExecutor running = new ScheduledThreadPoolExecutor(1);
        Future<?> periodic = running.scheduleAtFixedRate(() -> nap(150), 0, 1, TimeUnit.SECONDS);
        nap(60);
        end(running);
        say("running at shutdown: " + periodic.isDone() + " " + periodic.isCancelled());

        ScheduledThreadPoolExecutor strict = new ScheduledThreadPoolExecutor(1);
        strict.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        strict.execute(() -> nap(150));
        Future<?> due = strict.schedule(() -> say("due task ran"), 10, TimeUnit.MILLISECONDS);
        Future<?> later = strict.schedule(() -> say("never"), 10, TimeUnit.SECONDS);
        nap(60);
        end(strict);
        say(due.isCancelled() + " " + later.isCancelled());

        ScheduledThreadPoolExecutor coreless = new ScheduledThreadPoolExecutor(0);
        say(coreless.schedule(() -> coreless.getPoolSize(), 50, TimeUnit.MILLISECONDS).get());
        end(coreless);
    }
}
