ExecutorService pool =
    Executors.newFixedThreadPool(1);

pool.execute(() -> System.out.println("task done"));
Thread.sleep(500);
System.out.println("main done");
