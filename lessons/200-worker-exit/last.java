ThreadPoolExecutor pool = new ThreadPoolExecutor(
    0, 1, 1, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

pool.execute(() -> System.out.println("task 1"));
Thread.sleep(1000);
pool.execute(() -> System.out.println("task 2"));
Thread.sleep(500);
pool.shutdown();
