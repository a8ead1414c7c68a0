Object lock = new Object();
CountDownLatch gate = new CountDownLatch(1);
Thread t = new Thread(() -> live(lock, gate), "t");

System.out.println("made: " + t.getState());
synchronized (lock) {
    t.start();
    look("sleep: ", t);
    look("synchronized: ", t);
}
look("await: ", t);
gate.countDown();
look("returned: ", t);

static void live(Object lock, CountDownLatch gate) {
    System.out.println("running: "
        + Thread.currentThread().getState());
    try {
        Thread.sleep(750);
        synchronized (lock) {
            gate.await();
        }
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}

static void look(String label, Thread t)
        throws InterruptedException {
    Thread.sleep(500);
    System.out.println(label + t.getState());
}
