AtomicInteger made = new AtomicInteger();
ThreadFactory factory = loop -> {
    String name = "mail-" + made.incrementAndGet();
    System.out.println("making " + name);
    return new Thread(loop, name);
};
ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 2, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2), factory);

for (int i = 1; i <= 4; i++) {
    pool.execute(() -> send());
    Thread.sleep(200);
}
pool.shutdown();

static void send() {
    String name = Thread.currentThread().getName();
    System.out.println("sent by " + name);
}
