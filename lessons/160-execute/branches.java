ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 2, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(1),
    new ThreadPoolExecutor.DiscardPolicy());

for (int i = 1; i <= 4; i++) {
    pool.execute(() -> work(1000));
}
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
