ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 2, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2),
    new ThreadPoolExecutor.DiscardOldestPolicy());

for (int i = 1; i <= 5; i++) {
    int version = i;
    int millis = version == 1 ? 3000 : 700;
    pool.submit(() -> {
        Thread.sleep(millis);
        show(version);
        return null;
    });
    Thread.sleep(100);
}
pool.shutdown();
pool.awaitTermination(10, TimeUnit.SECONDS);
System.out.println("readers see v" + shown);

static int shown;

static synchronized void show(int version) {
    System.out.println("v" + version + " arrives");
    shown = version;
}
