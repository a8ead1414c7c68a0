ExecutorService pool =
    Executors.newFixedThreadPool(1);
pool.execute(() -> {
    for (int part = 1; part <= 3; part++) {
        try {
            Thread.sleep(1000);
            System.out.println("part " + part);
        } catch (InterruptedException e) {
            System.out.println("interrupted");
        }
    }
});
Thread.sleep(500);

pool.shutdownNow();
System.out.println("terminated: " + pool
    .awaitTermination(500, TimeUnit.MILLISECONDS));
