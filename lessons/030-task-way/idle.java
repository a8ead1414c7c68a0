ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 2, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

for (int i = 1; i <= 3; i++) {
    pool.execute(() -> System.out.println(
        Thread.currentThread().getName()));
    Thread.sleep(500);
}
pool.shutdown();
