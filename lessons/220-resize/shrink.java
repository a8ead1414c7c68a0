ThreadPoolExecutor pool = new ThreadPoolExecutor(
    3, 3, 2, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());
pool.prestartAllCoreThreads();
Thread.sleep(200);

pool.setCorePoolSize(1);
for (int i = 1; i <= 4; i++) {
    Thread.sleep(800);
    System.out.println("size: " + pool.getPoolSize());
}
pool.shutdown();
