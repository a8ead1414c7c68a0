// Locks, conditions and parking: who gets through, in what order, and in what state the rest wait.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

class Main {
    public static void main(String[] args) throws Exception {
        for (boolean fair : new boolean[] {false, true}) {
            ReentrantLock lock = new ReentrantLock(fair);
            lock.lock();
            lock.lock();
            Thread plain = spawn("plain", () -> { lock.lock(); show("plain", Thread.interrupted()); lock.unlock(); });
            Thread touchy = spawn("touchy", lock::lockInterruptibly);
            Thread timed = spawn("timed", () -> { show("timed", lock.tryLock(9, TimeUnit.SECONDS)); lock.unlock(); });
            spawn("hasty", () -> show("hasty", lock.tryLock(), lock.tryLock(10, TimeUnit.MILLISECONDS)));
            spawn("stranger", lock::unlock);
            show(plain.getState(), timed.getState(), lock.getQueueLength(), lock.hasQueuedThread(plain), lock.getHoldCount(), lock.isFair(), state(lock));
            plain.interrupt();
            touchy.interrupt();
            touchy.join();
            lock.unlock();
            lock.unlock();
            if (fair) { lock.lock(); show("main goes to the back"); lock.unlock(); }
            timed.join();
            show(lock.isLocked(), state(lock));
        }
        ReentrantLock lock = new ReentrantLock();
        Condition ready = lock.newCondition();
        attempt(ready::await);
        attempt(ready::signal);
        Thread last = null;
        for (String name : new String[] {"a", "b", "c"}) last = spawn(name, () -> { lock.lock(); lock.lock(); try { ready.await(); } finally { show(name, lock.getHoldCount()); lock.unlock(); lock.unlock(); } });
        lock.lock();
        spawn("earlier", () -> { lock.lock(); show("earlier"); lock.unlock(); });
        ready.signal();
        show(lock.getWaitQueueLength(ready), lock.getQueueLength());
        show(ready.await(200, TimeUnit.MILLISECONDS), ready.awaitNanos(1000) <= 0);
        lock.unlock();
        last.interrupt();
        last.join();
        lock.lock();
        ready.signalAll();
        lock.unlock();
        Thread.sleep(100);
        ReentrantReadWriteLock shared = new ReentrantReadWriteLock();
        shared.readLock().lock();
        spawn("reader", () -> { show("shares", shared.readLock().tryLock(), shared.getReadLockCount(), shared.writeLock().tryLock()); shared.readLock().unlock(); });
        spawn("writer", () -> { shared.writeLock().lock(); shared.readLock().lock(); show("writes", state(shared)); shared.writeLock().unlock(); shared.readLock().unlock(); });
        CountDownLatch together = new CountDownLatch(2);
        for (int i = 0; i < 2; i++) spawn("late", () -> { shared.readLock().lock(); together.countDown(); together.await(); shared.readLock().unlock(); });
        shared.readLock().lock();
        show(shared.getReadHoldCount(), shared.getQueueLength(), together.getCount());
        shared.readLock().unlock();
        shared.readLock().unlock();
        together.await();
        attempt(shared.readLock()::unlock);
        attempt(shared.readLock()::newCondition);
        StampedLock stamped = new StampedLock();
        long optimistic = stamped.tryOptimisticRead(), read = stamped.readLock();
        show(optimistic, read, stamped.validate(optimistic), stamped.tryWriteLock());
        long write = stamped.tryConvertToWriteLock(read);
        Thread reader = spawn("reader", () -> stamped.unlockRead(stamped.readLock()));
        show(write, stamped.validate(optimistic), stamped.tryOptimisticRead(), reader.getState());
        stamped.unlock(write);
        reader.join();
        attempt(() -> stamped.unlockWrite(write));
        show(stamped.writeLock());
        LockSupport.unpark(Thread.currentThread());
        LockSupport.park();
        Thread parked = spawn("parked", () -> { LockSupport.park(); show("unparked"); LockSupport.parkNanos(9_000_000_000L); show(Thread.interrupted()); });
        show(parked.getState());
        LockSupport.unpark(parked);
        Thread.sleep(100);
        show(parked.getState());
        parked.interrupt();
    }

    static String state(Object lock) { return lock.toString().substring(lock.toString().indexOf('[')); }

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
