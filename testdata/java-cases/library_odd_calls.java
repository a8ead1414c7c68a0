// since 11
import java.util.*;
import java.util.concurrent.*;

/** Calls that few demos make. */
public class Main {
    static class Due implements Delayed {
        public long getDelay(TimeUnit unit) { return 0; }
        public int compareTo(Delayed other) { return 0; }
        public String toString() { return "due"; }
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static void main(String[] args) throws Exception {
        DelayQueue raw = new DelayQueue();
        raw.put(new Due());
        Delayed first = raw.take();
        System.out.println(first + " " + raw.poll());

        CompletableFuture<String> forced = CompletableFuture.completedFuture("first");
        forced.obtrudeException(new Error("second"));
        System.out.println(forced.exceptionally(Throwable::getMessage).join());
        forced.obtrudeValue("third");
        System.out.println(forced.join());
        CompletableFuture.failedStage(new Error("stage")).whenComplete((value, thrown) -> System.out.println(thrown));

        CompletableFuture<String> ownExecutor = new CompletableFuture<String>() {
            public Executor defaultExecutor() { return task -> new Thread(task, "own").start(); }
        };
        ownExecutor.complete("on ");
        System.out.println(ownExecutor.thenApplyAsync(text -> text + Thread.currentThread().getName()).join());

        System.out.println(java.text.MessageFormat.format("{1}*{0} is ''{2}'' '{3}' {3} {4} {5}", 1234567, 0.12345, "text", null, -5L));
        System.out.printf("%tr%n", java.time.LocalTime.of(13, 2, 3));
        java.math.BigInteger prime = java.math.BigInteger.ZERO;
        for (int i = 0; i < 12; i++) System.out.print((prime = prime.nextProbablePrime()) + " ");
        System.out.println(OptionalInt.empty().orElseGet(() -> 1) + " " + OptionalLong.of(2).orElseGet(() -> 0) + " " + OptionalDouble.empty().orElseGet(() -> 3));
    }
}
