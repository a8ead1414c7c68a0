ExecutorService pool =
    Executors.newFixedThreadPool(2);

for (int i = 1; i <= 6; i++) {
    int id = i;
    pool.execute(() -> {
        work(300 * id);
        System.out.println("task " + id + " done");
    });
}
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
