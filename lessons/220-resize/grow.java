ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 9, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

for (int i = 1; i <= 3; i++) {
    pool.execute(() -> work(2000));
}
Thread.sleep(500);
pool.setCorePoolSize(6);
Thread.sleep(500);
System.out.println(
    "workers: " + pool.getPoolSize());
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
    }
}
