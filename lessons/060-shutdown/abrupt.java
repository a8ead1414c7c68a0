ExecutorService pool =
    Executors.newFixedThreadPool(1);
for (int i = 1; i <= 3; i++) {
    int id = i;
    pool.execute(() -> work(id));
}
Thread.sleep(500);

List<Runnable> left = pool.shutdownNow();
pool.awaitTermination(5, TimeUnit.SECONDS);
System.out.println("never started: " + left.size());

static void work(int id) {
    try {
        Thread.sleep(1000);
        System.out.println("task " + id + " done");
    } catch (InterruptedException e) {
        System.out.println("task " + id + " gave up");
    }
}
