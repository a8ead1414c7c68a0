ExecutorService pool =
    Executors.newCachedThreadPool();

for (int i = 1; i <= 4; i++) {
    int id = i;
    pool.submit(() -> work(id));
    Thread.sleep(200);
}
pool.shutdown();

static int work(int id) throws InterruptedException {
    Thread.sleep(1000);
    System.out.println("task " + id + " on "
        + Thread.currentThread().getName());
    return id;
}
