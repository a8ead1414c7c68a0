ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

Thread rival = new Thread(
    () -> pool.execute(() -> work(500)), "rival");
rival.start();
pool.execute(() -> work(500));
rival.join();
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
