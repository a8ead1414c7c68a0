ThreadPoolExecutor pool = (ThreadPoolExecutor)
    Executors.newCachedThreadPool();

for (int i = 1; i <= 3; i++) {
    pool.submit(() -> {
        Thread.sleep(500);
        return 0;
    });
}
Thread.sleep(30_000);
System.out.println("30 s: " + pool.getPoolSize());
Thread.sleep(35_000);
System.out.println("65 s: " + pool.getPoolSize());
pool.shutdown();
