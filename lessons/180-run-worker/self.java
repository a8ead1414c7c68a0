ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

pool.execute(() -> {
    pool.shutdown();
    System.out.println(
        "interrupted: " + Thread.interrupted());
});
