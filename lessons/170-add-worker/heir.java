ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

pool.execute(() -> {
    work(500);
    throw new IllegalStateException("boom");
});
pool.execute(() -> System.out.println(
    Thread.currentThread().getName()));
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
