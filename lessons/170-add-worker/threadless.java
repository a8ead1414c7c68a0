ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>(),
    worker -> null);

pool.execute(() -> System.out.println("ran"));
System.out.println("size " + pool.getPoolSize());
System.out.println("queued " + pool.getQueue().size());
