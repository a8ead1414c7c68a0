ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 3, 1, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(1));
pool.allowCoreThreadTimeOut(false);

for (int i = 1; i <= 4; i++) {
    pool.execute(() -> work(200));
}
Thread.sleep(700);
System.out.println("soon: " + pool.getPoolSize());
Thread.sleep(3000);
System.out.println("later: " + pool.getPoolSize());
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
