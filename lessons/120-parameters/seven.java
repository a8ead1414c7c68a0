ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 3,
    1, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2),
    Executors.defaultThreadFactory(),
    new ThreadPoolExecutor.AbortPolicy());

try {
    for (int i = 1; i <= 5; i++) {
        pool.submit(() -> work());
    }
    System.out.println("rush: " + pool.getPoolSize());
    Thread.sleep(3000);
    System.out.println("calm: " + pool.getPoolSize());
} finally {
    pool.shutdown();
}

static int work() throws InterruptedException {
    Thread.sleep(400);
    return 0;
}
