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

    static volatile boolean flag;

    static String plain(Thread thread) { return thread.toString().replaceAll("#\\d+", "#id"); }

    public static void main(String[] args) throws Exception {
        say(Thread.currentThread() + " " + Thread.currentThread().getThreadGroup());
        Thread spinner = new Thread(() -> { while (!flag) Thread.yield(); });
        say(plain(spinner) + " " + spinner.getState() + " " + spinner.isAlive());
        spinner.setPriority(7);
        spinner.start();
        nap(30);
        say(spinner.getState() + " " + spinner.getPriority());
        attempt("start", spinner::start);
        attempt("daemon", () -> spinner.setDaemon(true));
        attempt("priority", () -> spinner.setPriority(11));
        attempt("sleep", () -> Thread.sleep(-1));
        attempt("name", () -> new Thread((String) null));
        flag = true;
        spinner.join();
        spinner.interrupt();
        say(plain(spinner) + " " + spinner.getState() + " " + spinner.getThreadGroup() + " " + spinner.isInterrupted());

        ThreadGroup group = new ThreadGroup("crew") {
            public void uncaughtException(Thread thread, Throwable e) { say("group hears " + thread.getName() + " " + e); }
        };
        Thread member = new Thread(group, () -> {
            say(plain(new Thread()) + " " + new Thread().isDaemon() + " " + group.activeCount());
            throw new IllegalStateException("x");
        });
        member.setDaemon(true);
        member.start();
        member.join();
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> say("default hears " + e));
        Thread failing = new Thread(() -> { throw new Error(); });
        failing.start();
        failing.join();

        say(TimeUnit.DAYS.toNanos(1L << 40) + " " + TimeUnit.MINUTES.convert(-119, TimeUnit.SECONDS) + " " + TimeUnit.valueOf("HOURS").toMillis(2));
        say(Arrays.toString(TimeUnit.values()) + Arrays.toString(Thread.State.values()));

        Runtime.getRuntime().addShutdownHook(new Thread(() -> say("hook")));
        new Thread(() -> { nap(100); say("last worker"); }).start();
        say("main ends");
    }
}
