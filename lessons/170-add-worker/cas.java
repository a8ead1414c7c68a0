ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

Thread rival = new Thread(
    () -> pool.execute(() -> {}), "rival");
rival.start();
pool.execute(() -> {});
rival.join();
pool.shutdown();
