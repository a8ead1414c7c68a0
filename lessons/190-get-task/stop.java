ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

pool.execute(() -> work(1000));
pool.execute(() -> System.out.println("task 2"));
pool.execute(() -> System.out.println("task 3"));
Thread.sleep(200);
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
