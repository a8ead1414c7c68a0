ExecutorService pool =
    Executors.newFixedThreadPool(2);

for (int i = 0; i < 5; i++) {
    pool.execute(() -> work(3000));
}
Thread.sleep(1000);

List<Runnable> left = pool.shutdownNow();
pool.awaitTermination(5, TimeUnit.SECONDS);
System.out.println(left.size() + " never ran");

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
