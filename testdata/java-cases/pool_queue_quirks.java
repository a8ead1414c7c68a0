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

    static ThreadPoolExecutor pool(int core, int max, BlockingQueue<Runnable> queue) {
        return new ThreadPoolExecutor(core, max, 10, TimeUnit.SECONDS, queue);
    }

    static void end(ExecutorService pool) throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(5, TimeUnit.SECONDS);
    }

    static String me() { return Thread.currentThread().getName(); }

    static void whoRuns(BlockingQueue<Runnable> queue) throws Exception {
        ThreadPoolExecutor pool = pool(3, 3, queue);
        for (int i = 0; i < 3; i++) {
            pool.prestartCoreThread();
            nap(40);
        }
        StringBuilder order = new StringBuilder(queue.getClass().getSimpleName() + " ");
        for (int i = 0; i < 6; i++) {
            String name = pool.submit(Main::me).get();
            order.append(name.charAt(name.length() - 1));
            nap(30);
        }
        say(order + " " + queue.size() + " " + queue.remainingCapacity());
        end(pool);
    }

    static class Tied implements Runnable, Comparable<Tied> {
        final String name;
        Tied(String name) { this.name = name; }
        public void run() { say(name); }
        public int compareTo(Tied other) { return 0; }
    }

    public static void main(String[] args) throws Exception {
        whoRuns(new SynchronousQueue<>());
        whoRuns(new SynchronousQueue<>(true));
        whoRuns(new LinkedBlockingQueue<>());
        whoRuns(new ArrayBlockingQueue<>(2));
        whoRuns(new LinkedTransferQueue<>());
        whoRuns(new LinkedBlockingDeque<>(4));

        ThreadPoolExecutor ties = pool(1, 4, new PriorityBlockingQueue<>(1));
        ties.submit(() -> nap(150));
        attempt("first queued future", () -> ties.submit(new Tied("never")));
        for (String name : "A B C D E".split(" ")) ties.execute(new Tied(name));
        say(ties.getPoolSize());
        end(ties);

        ThreadPoolExecutor casting = pool(1, 1, new PriorityBlockingQueue<>(5, (a, b) -> ((Tied) a).compareTo((Tied) b)));
        casting.submit(() -> nap(100));
        attempt("first with a comparator", () -> casting.submit(() -> {}));
        attempt("second with a comparator", () -> casting.submit(() -> {}));
        end(casting);

        BlockingQueue<String> queue = new LinkedBlockingQueue<>(Arrays.asList("a", "b", "c", "d"));
        Thread.currentThread().interrupt();
        attempt("take with the flag set", queue::take);
        List<String> drained = new ArrayList<>();
        say(queue.drainTo(drained, 1) + " " + drained + queue + queue.remove("c") + queue.contains("d") + queue.element());
        attempt("full", () -> new ArrayBlockingQueue<>(1, true, drained).add("x"));
        attempt("no capacity", () -> new ArrayBlockingQueue<String>(0));
        attempt("null", () -> queue.offer(null));
        attempt("empty", () -> new SynchronousQueue<String>().remove());
        BlockingDeque<String> deque = new LinkedBlockingDeque<>(3);
        deque.put("b");
        deque.push("a");
        deque.addLast("c");
        attempt("full deque", () -> deque.add("d"));
        say(deque + " " + deque.descendingIterator().next() + deque.takeLast() + deque.peekLast() + deque.pop());
    }
}
