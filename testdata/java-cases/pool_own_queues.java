import java.util.*;
import java.util.concurrent.*;

public class Main {
    static void say(Object text) { System.out.println(text); }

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

    /** Makes the caller wait for room instead of being rejected. */
    static class Patient extends LinkedBlockingQueue<Runnable> {
        Patient() { super(1); }

        public boolean offer(Runnable task) {
            try {
                put(task);
                return true;
            } catch (InterruptedException e) {
                return false;
            }
        }

        public Runnable take() throws InterruptedException {
            Runnable task = super.take();
            say(me() + " took one");
            return task;
        }
    }

    /** Owes nothing to the library's queues. */
    static class Handmade extends AbstractQueue<Runnable> implements BlockingQueue<Runnable> {
        private final LinkedList<Runnable> tasks = new LinkedList<>();

        public synchronized boolean offer(Runnable task) { tasks.addFirst(task); notify(); return true; }
        public synchronized Runnable take() throws InterruptedException { while (tasks.isEmpty()) wait(); return poll(); }
        public synchronized Runnable poll() { return tasks.poll(); }
        public synchronized Runnable peek() { return tasks.peek(); }
        public synchronized int size() { return tasks.size(); }
        public Iterator<Runnable> iterator() { return tasks.iterator(); }
        public void put(Runnable task) { offer(task); }
        public boolean offer(Runnable task, long time, TimeUnit unit) { return offer(task); }
        public Runnable poll(long time, TimeUnit unit) { return poll(); }
        public int remainingCapacity() { return 99; }
        public int drainTo(Collection<? super Runnable> into) { return drainTo(into, 1); }
        public int drainTo(Collection<? super Runnable> into, int most) { into.add(poll()); return 1; }
    }

    public static void main(String[] args) throws Exception {
        ThreadPoolExecutor patient = pool(1, 1, new Patient());
        for (int i = 1; i <= 3; i++) {
            patient.execute(() -> nap(200));
            nap(50);
            say("submitted " + i);
        }
        end(patient);

        ThreadPoolExecutor newestFirst = pool(1, 1, new Handmade());
        for (int i = 1; i <= 5; i++) {
            int number = i;
            newestFirst.execute(() -> { say("task " + number); nap(200); });
        }
        nap(300);
        for (Runnable left : newestFirst.shutdownNow()) left.run();
    }
}
