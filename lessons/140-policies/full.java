ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2),
    new ThreadPoolExecutor.AbortPolicy());

for (int i = 1; i <= 4; i++) {
    int id = i;
    try {
        pool.execute(() -> work(id));
    } catch (RejectedExecutionException e) {
        System.out.println(id + " refused");
    }
    Thread.sleep(200);
}
pool.shutdown();

static void work(int id) {
    String name = Thread.currentThread().getName();
    System.out.println(id + " runs on " + name);
    try {
        Thread.sleep(1000);
    } catch (InterruptedException e) {
        return;
    }
}
