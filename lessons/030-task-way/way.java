ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 3, 5, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2));

for (int i = 1; i <= 6; i++) {
    int id = i;
    try {
        pool.execute(() -> work(id));
    } catch (RejectedExecutionException e) {
        System.out.println("task " + id + " rejected");
    }
    Thread.sleep(200);
}
pool.shutdown();

static void work(int id) {
    try {
        Thread.sleep(2000);
    } catch (InterruptedException e) {
        return;
    }
    System.out.println("task " + id + " done");
}
