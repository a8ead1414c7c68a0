ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 4, 5, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2));
