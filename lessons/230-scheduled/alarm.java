ScheduledExecutorService pool =
    Executors.newScheduledThreadPool(1);

pool.execute(() -> {
    work(3000);
    System.out.println("backup done");
});
pool.schedule(() -> System.out.println("alarm"),
    1, TimeUnit.SECONDS);

Thread.sleep(3500);
pool.shutdown();

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
    }
}
