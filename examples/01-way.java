ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 3, 5, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(1));

for (int i = 1; i <= 5; i++) {
    try {
        pool.execute(() -> work(1500));
    } catch (RejectedExecutionException e) {
        System.out.println("no room for " + i);
    }
    Thread.sleep(200);
}
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
