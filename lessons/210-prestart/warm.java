ThreadPoolExecutor pool = new ThreadPoolExecutor(
    3, 5, 1, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(4));
System.out.println("new: " + pool.getPoolSize());

boolean one = pool.prestartCoreThread();
System.out.println("one: " + one);
Thread.sleep(200);

int rest = pool.prestartAllCoreThreads();
System.out.println("all: " + rest);
Thread.sleep(2000);

System.out.println("later: " + pool.getPoolSize());
pool.execute(() -> System.out.println("task ran"));
Thread.sleep(200);
pool.shutdown();
