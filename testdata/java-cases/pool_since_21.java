// since 21
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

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

    public static void main(String[] args) throws Exception {
        Future<Integer> good, bad, dropped;
        try (ExecutorService pool = Executors.newFixedThreadPool(1)) {
            good = pool.submit(() -> { nap(100); return 1; });
            bad = pool.submit(() -> 1 / args.length);
            dropped = pool.submit(() -> 3);
            say(bad.state());
            attempt("early", bad::resultNow);
            dropped.cancel(false);
        }
        for (Future<Integer> future : List.of(good, bad, dropped)) {
            attempt(future.state() + " result", () -> say(future.resultNow()));
            attempt(future.state() + " exception", () -> say(future.exceptionNow()));
        }

        try (ExecutorService pool = Executors.newFixedThreadPool(1)) {
            pool.execute(() -> { nap(3000); say("stopped by close"); });
            pool.execute(() -> say("never"));
            Thread.currentThread().interrupt();
        }
        say("flag restored: " + Thread.interrupted());

        AtomicInteger done = new AtomicInteger();
        try (ExecutorService each = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 20; i++) each.submit(() -> { nap(100); return done.incrementAndGet(); });
            say(each.submit(() -> "'" + Thread.currentThread().getName() + "' " + Thread.currentThread().isVirtual()).get());
        }
        say(done);
        ThreadFactory factory = Thread.ofVirtual().name("v-", 3).factory();
        say(factory.newThread(() -> {}).getName() + factory.newThread(() -> {}).getName());
        Thread.ofPlatform().name("p").daemon().start(() -> say(Thread.currentThread().getName() + Thread.currentThread().isDaemon())).join();
    }
}
