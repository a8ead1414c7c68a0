import java.util.*;
import java.util.concurrent.*;

public class Main {
    static void nap(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public static void main(String[] args) {
        ExecutorService pool = Executors.newFixedThreadPool(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook: " + pool.shutdownNow().size())));
        pool.execute(() -> nap(3000));
        pool.execute(() -> System.out.println("never"));
        try {
            System.exit(0);
        } finally {
            System.out.println("never");
        }
    }
}
