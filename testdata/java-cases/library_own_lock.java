// A lock built on AbstractQueuedSynchronizer, and the rarer concurrent containers.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

class Main {
    public static void main(String[] args) throws Exception {
        Mutex mutex = new Mutex();
        Condition ready = mutex.newCondition();
        spawn("sleeper", () -> { mutex.acquire(1); ready.await(); show("signalled"); mutex.release(1); });
        mutex.acquire(1);
        Thread first = spawn("first", () -> { mutex.acquire(1); show("first", Thread.interrupted()); mutex.release(1); });
        Thread touchy = spawn("touchy", () -> mutex.acquireInterruptibly(1));
        spawn("hasty", () -> show(mutex.tryAcquireNanos(1, 1_000_000)));
        show(mutex.getQueueLength(), first.getState(), mutex.hasQueuedPredecessors());
        first.interrupt();
        touchy.interrupt();
        touchy.join();
        ready.signalAll();
        mutex.release(1);
        Thread.sleep(100);
        attempt(ready::signal);
        attempt(() -> mutex.acquireShared(1));
        ConcurrentSkipListMap<String, Integer> scores = new ConcurrentSkipListMap<>();
        for (String name : "c a b a".split(" ")) scores.merge(name, 1, Integer::sum);
        for (String name : scores.keySet()) if (name.equals("a")) scores.put("0", 0);
        ConcurrentSkipListSet<Integer> ordered = new ConcurrentSkipListSet<>(Comparator.reverseOrder());
        show(scores.pollFirstEntry(), scores, scores.values(), ordered.addAll(scores.values()), ordered, ordered.first());
        AtomicReferenceArray<String> slots = new AtomicReferenceArray<>(2);
        AtomicMarkableReference<String> marked = new AtomicMarkableReference<>("a", false);
        LongAccumulator largest = new LongAccumulator(Math::max, 3);
        largest.accumulate(8);
        show(slots.compareAndSet(0, null, "x"), slots.getAndSet(0, "y"), slots, marked.compareAndSet("a", "b", false, true), marked.isMarked(), largest.getThenReset(), largest, new Vector<>(ordered).elements().nextElement());
    }

    static class Mutex extends AbstractQueuedSynchronizer {
        protected boolean tryAcquire(int holds) {
            if (!compareAndSetState(0, 1)) return false;
            setExclusiveOwnerThread(Thread.currentThread());
            return true;
        }

        protected boolean tryRelease(int holds) {
            setExclusiveOwnerThread(null);
            setState(0);
            return true;
        }

        protected boolean isHeldExclusively() { return getExclusiveOwnerThread() == Thread.currentThread(); }

        Condition newCondition() { return new ConditionObject(); }
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    interface Attempt { void run() throws Exception; }

    static void attempt(Attempt action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getName());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    /** Starts a thread and gives it time to get where it blocks. */
    static Thread spawn(String name, Attempt body) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                body.run();
            } catch (Exception e) {
                System.out.println(name + " threw " + e);
            }
        }, name);
        thread.start();
        Thread.sleep(100);
        return thread;
    }
}
