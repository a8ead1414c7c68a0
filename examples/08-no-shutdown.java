ExecutorService pool =
    Executors.newFixedThreadPool(2);

pool.submit(() -> System.out.println("one")).get();
pool.submit(() -> System.out.println("two")).get();
System.out.println("main is done");
