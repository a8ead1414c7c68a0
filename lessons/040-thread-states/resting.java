ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 10, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

Thread worker =
    pool.submit(Thread::currentThread).get();
Thread.sleep(500);
System.out.println("worker: " + worker.getState());
pool.shutdown();
