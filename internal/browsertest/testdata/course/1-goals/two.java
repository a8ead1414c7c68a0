ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1));
pool.submit(() -> { Thread.sleep(1000); return null; });
pool.submit(() -> { Thread.sleep(1000); return null; });
pool.shutdown();
