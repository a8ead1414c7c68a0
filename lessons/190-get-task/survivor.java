ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 2, 1, TimeUnit.SECONDS,
    new SynchronousQueue<>());

pool.execute(() -> work(200));
pool.execute(() -> work(600));
Thread.sleep(2500);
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
