// Latches, semaphores, barriers, phasers, atomics, thread locals and timers.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

class Main {
    public static void main(String[] args) throws Exception {
        CountDownLatch latch = new CountDownLatch(2);
        Thread waiter = spawn("waiter", () -> { latch.await(); show("open"); });
        spawn("impatient", latch::await).interrupt();
        show(latch.await(100, TimeUnit.MILLISECONDS), waiter.getState(), latch.toString().endsWith("[Count = 2]"));
        for (int i = 0; i < 3; i++) latch.countDown();
        waiter.join();
        Thread.currentThread().interrupt();
        attempt(latch::await);
        attempt(() -> new CountDownLatch(-1));
        Semaphore permits = new Semaphore(1, true);
        Thread greedy = spawn("greedy", () -> permits.acquire(3));
        Thread modest = spawn("modest", permits::acquire);
        show(permits.availablePermits(), permits.getQueueLength(), permits.tryAcquire(0, TimeUnit.SECONDS), permits.tryAcquire());
        permits.release();
        Thread.sleep(100);
        show(modest.getState());
        greedy.interrupt();
        greedy.join();
        modest.join();
        permits.release(4);
        show(permits.drainPermits(), permits.availablePermits());
        attempt(() -> permits.acquire(-1));
        CyclicBarrier barrier = new CyclicBarrier(3, () -> show("tripped by", Thread.currentThread().getName()));
        AtomicIntegerArray indexes = new AtomicIntegerArray(2);
        for (int round = 0; round < 2; round++) {
            Thread first = spawn("first", () -> indexes.addAndGet(0, barrier.await())), second = spawn("second", () -> indexes.addAndGet(1, barrier.await()));
            show(barrier.getNumberWaiting(), first.getState(), barrier.await());
            first.join();
            second.join();
        }
        Thread stranded = spawn("stranded", barrier::await);
        try { barrier.await(50, TimeUnit.MILLISECONDS); } catch (TimeoutException e) { stranded.join(); show(e, barrier.isBroken(), indexes); }
        attempt(barrier::await);
        barrier.reset();
        show(barrier.isBroken(), barrier.getNumberWaiting());
        attempt(() -> new CyclicBarrier(1, () -> { throw new IllegalStateException("action"); }).await());
        Exchanger<String> exchanger = new Exchanger<>();
        attempt(() -> exchanger.exchange("alone", 20, TimeUnit.MILLISECONDS));
        AtomicReference<String> got = new AtomicReference<>();
        Thread partner = spawn("partner", () -> got.set(exchanger.exchange("left")));
        show(exchanger.exchange("right"));
        partner.join();
        Phaser phaser = new Phaser(1) {
            protected boolean onAdvance(int phase, int parties) { show("advance", phase, parties); return parties == 0; }
        };
        phaser.register();
        Thread party = spawn("party", () -> { phaser.arriveAndAwaitAdvance(); phaser.arriveAndDeregister(); });
        show(got, phaser.getArrivedParties(), phaser.arriveAndAwaitAdvance());
        party.join();
        show(phaser.getRegisteredParties(), phaser.arriveAndDeregister(), phaser.isTerminated(), phaser.getPhase());
        AtomicInteger count = new AtomicInteger(5);
        LongAdder adder = new LongAdder();
        adder.add(4);
        adder.increment();
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("a", 0);
        show(count.getAndIncrement(), count.addAndGet(4), count.compareAndSet(9, 0), count.getAndUpdate(x -> x * 2), count.accumulateAndGet(7, Math::max), count.getAndSet(1), new AtomicLong(2).decrementAndGet(), new AtomicBoolean().getAndSet(true), adder.sumThenReset(), adder, stamped.compareAndSet("a", "b", 1, 2), got.updateAndGet(s -> s + "!"));
        ThreadLocal<String> own = ThreadLocal.withInitial(() -> "initial"), passed = new InheritableThreadLocal<>();
        own.set("main");
        passed.set("inherited");
        spawn("child", () -> { show(own.get(), passed.get()); passed.set("changed"); }).join();
        own.remove();
        show(own.get(), passed.get());
        Timer timer = new Timer();
        CountDownLatch ticks = new CountDownLatch(3);
        timer.scheduleAtFixedRate(new TimerTask() {
            public void run() { show(Thread.currentThread().getName(), ticks.getCount() == 1 && cancel()); ticks.countDown(); }
        }, 10, 20);
        ticks.await();
        timer.cancel();
        attempt(() -> timer.schedule(new TimerTask() { public void run() {} }, 0));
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
