ScheduledExecutorService pool =
    Executors.newScheduledThreadPool(2);

pool.schedule(() -> System.out.println("A"),
    3, TimeUnit.SECONDS);
pool.schedule(() -> System.out.println("B"),
    1, TimeUnit.SECONDS);
pool.schedule(() -> System.out.println("C"),
    2, TimeUnit.SECONDS);

Thread.sleep(3500);
pool.shutdown();
