ThreadPoolExecutor pool = new ThreadPoolExecutor(
    0, 4, 1, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

for (int i = 1; i <= 3; i++) {
    pool.execute(() -> System.out.println(
        Thread.currentThread().getName()));
}
pool.shutdown();
