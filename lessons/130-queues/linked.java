ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 5, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());
BlockingQueue<Runnable> queue = pool.getQueue();

for (int i = 1; i <= 5; i++) {
    pool.submit(() -> {
        Thread.sleep(500);
        return null;
    });
}
System.out.println("workers " + pool.getPoolSize());
System.out.println("waiting " + queue.size());
System.out.println(
    "room for " + queue.remainingCapacity());
pool.shutdown();
