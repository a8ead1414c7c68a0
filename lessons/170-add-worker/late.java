ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>(),
    new ThreadPoolExecutor.DiscardPolicy());

new Thread(() -> pool.shutdown(), "closer").start();
pool.execute(() -> {});
