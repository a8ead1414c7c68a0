ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 2, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

pool.execute(() -> work(1000));
pool.execute(() -> work(2000));
Thread.sleep(500);
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
