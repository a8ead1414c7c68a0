ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 4, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

for (int i = 1; i <= 5; i++) {
    pool.submit(() -> { Thread.sleep(1000); return null; });
}
System.out.println("workers: " + pool.getPoolSize());
pool.shutdown();
