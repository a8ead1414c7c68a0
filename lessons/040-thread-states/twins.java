ExecutorService pool =
    Executors.newFixedThreadPool(2);
CountDownLatch gate = new CountDownLatch(1);

pool.submit(() -> { gate.await(); return null; });
pool.submit(() -> System.out.println("quick task"));
Thread.sleep(500);
System.out.println("both workers wait");

Thread.sleep(3000);
gate.countDown();
pool.shutdown();
