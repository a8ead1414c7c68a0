// Thread-safe classes give one answer however threads interleave.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;

class Main {
    public static void main(String[] args) throws Exception {
        int threads = 4, turns = 6;
        Map<Key, Integer> counts = new ConcurrentHashMap<>(1);
        Map<Integer, Integer> guarded = Collections.synchronizedMap(new HashMap<>()), sorted = new ConcurrentSkipListMap<>();
        List<Collection<Integer>> collections = Arrays.asList(new CopyOnWriteArrayList<>(), new Vector<>(), new ConcurrentLinkedQueue<>(), Collections.synchronizedList(new ArrayList<>()), ConcurrentHashMap.newKeySet());
        ReentrantLock unfair = new ReentrantLock(), fair = new ReentrantLock(true);
        Condition turnChanged = fair.newCondition();
        ReadWriteLock shared = new ReentrantReadWriteLock();
        StampedLock stamped = new StampedLock();
        Semaphore permits = new Semaphore(3);
        AtomicInteger updates = new AtomicInteger(), inside = new AtomicInteger(), computed = new AtomicInteger();
        LongAdder traded = new LongAdder();
        Exchanger<Integer> exchanger = new Exchanger<>();
        CyclicBarrier barrier = new CyclicBarrier(threads, () -> trips++);
        Phaser phaser = new Phaser(threads);
        StringBuffer text = new StringBuffer();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<CompletableFuture<Integer>> futures = new ArrayList<>();
        for (int t = 0; t < threads; t++) {
            int seat = t;
            futures.add(CompletableFuture.supplyAsync(() -> {
                try {
                    for (int i = 0; i < turns; i++) {
                        int item = seat * turns + i;
                        counts.merge(new Key(i), 1, Integer::sum);
                        counts.put(new Key(100 + item), 0);
                        counts.computeIfAbsent(new Key(-1), key -> computed.incrementAndGet());
                        if (counts.get(new Key(i)) == null || counts.remove(new Key(100 + item)) == null) wrong = true;
                        guarded.merge(i, 1, Integer::sum);
                        sorted.merge(i, 1, Integer::sum);
                        for (Collection<Integer> collection : collections) collection.add(item);
                        updates.updateAndGet(x -> x + 1);
                        text.append("ab");
                        unfair.lock();
                        locked++;
                        unfair.unlock();
                        fair.lock();
                        while (turn % threads != seat) turnChanged.await();
                        turn++;
                        turnChanged.signalAll();
                        fair.unlock();
                        shared.writeLock().lock();
                        written++;
                        written++;
                        shared.writeLock().unlock();
                        shared.readLock().lock();
                        if (written % 2 == 1) wrong = true;
                        shared.readLock().unlock();
                        long stamp = stamped.writeLock();
                        stamps++;
                        stamped.unlock(stamp);
                        stamped.unlock(stamped.readLock());
                        permits.acquire(1 + seat % 2);
                        if (inside.addAndGet(1 + seat % 2) > 3) wrong = true;
                        inside.addAndGet(-1 - seat % 2);
                        permits.release(1 + seat % 2);
                        traded.add(exchanger.exchange(item));
                        barrier.await();
                        phaser.arriveAndAwaitAdvance();
                    }
                } catch (InterruptedException | BrokenBarrierException e) {
                    throw new IllegalStateException(e);
                }
                return seat;
            }, pool).thenApply(x -> x + 1).thenCompose(x -> CompletableFuture.supplyAsync(() -> x * 2)));
        }
        CompletableFuture.allOf(futures.toArray(new CompletableFuture<?>[0])).join();
        pool.shutdown();
        show(futures.stream().mapToInt(CompletableFuture::join).sum(), counts.size(), counts.values().stream().mapToInt(x -> x).sum(), guarded, sorted);
        for (Collection<Integer> collection : collections) show(collection.size(), collection.parallelStream().mapToInt(x -> x).sum());
        show(updates, computed, traded, text.length(), locked, turn, written, stamps, trips, phaser.getPhase(), permits.availablePermits(), wrong);
        ForkJoinPool forkJoin = new ForkJoinPool(2, owner -> new ForkJoinWorkerThread(owner) {}, null, false);
        for (int i = 0; i < 5; i++) forkJoin.execute(updates::incrementAndGet);
        forkJoin.shutdown();
        show(forkJoin.awaitTermination(1, TimeUnit.MINUTES), updates);
    }

    static int locked, turn, written, stamps, trips;
    static volatile boolean wrong;

    /** Its equals and hashCode are the program's own, so a thread can be switched inside a map's method. */
    static class Key {
        int id;

        Key(int id) { this.id = id; }

        public boolean equals(Object other) { return ((Key) other).id == id; }

        public int hashCode() { return id * 7; }
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }
}
