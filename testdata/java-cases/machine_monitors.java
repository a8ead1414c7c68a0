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

    static final Object LOCK = new Object();
    static final List<String> order = new ArrayList<>();

    static List<Thread> startThree(Action body) {
        List<Thread> threads = new ArrayList<>();
        for (String name : Arrays.asList("a", "b", "c")) {
            Thread thread = new Thread(() -> {
                synchronized (LOCK) {
                    try {
                        body.run();
                        order.add(name);
                    } catch (Exception e) {
                        order.add(name + " " + e + " " + Thread.holdsLock(LOCK) + " " + Thread.interrupted());
                    }
                }
            });
            threads.add(thread);
            thread.start();
            nap(60);
        }
        return threads;
    }

    static void report(String label, List<Thread> threads) throws InterruptedException {
        for (Thread thread : threads) thread.join();
        say(label + order);
        order.clear();
    }

    public static void main(String[] args) throws Exception {
        List<Thread> threads;
        synchronized (LOCK) {
            threads = startThree(() -> {});
            say(threads.get(0).getState());
        }
        report("entering ", threads);

        threads = startThree(LOCK::wait);
        say(threads.get(0).getState());
        synchronized (LOCK) {
            LOCK.notifyAll();
            say(threads.get(0).getState());
        }
        report("notifyAll ", threads);

        threads = startThree(() -> { synchronized (LOCK) { LOCK.wait(5000); } });
        say(threads.get(0).getState());
        threads.get(1).interrupt();
        for (int i = 0; i < 2; i++) {
            nap(60);
            synchronized (LOCK) { LOCK.notify(); }
        }
        report("notify ", threads);

        attempt("timed", () -> { synchronized (LOCK) { LOCK.wait(10); } });
        attempt("wait", LOCK::wait);
        attempt("notify", LOCK::notify);
    }
}
