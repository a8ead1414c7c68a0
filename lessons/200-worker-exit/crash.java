ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 2, 5, TimeUnit.SECONDS,
    new SynchronousQueue<>());

pool.execute(() -> work(1000));
pool.execute(() -> {
    throw new IllegalStateException("boom");
});
Thread.sleep(500);
System.out.println("size " + pool.getPoolSize());
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
