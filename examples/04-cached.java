ExecutorService pool =
    Executors.newCachedThreadPool();

for (int i = 0; i < 3; i++) {
    pool.execute(() -> work(1000));
}
Thread.sleep(2000);
pool.execute(() -> work(1000));

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
