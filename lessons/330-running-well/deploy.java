ExecutorService pool =
    Executors.newFixedThreadPool(2);

pool.submit(() -> {
    Thread.sleep(60_000);
    return 0;
});
for (int i = 1; i <= 3; i++) {
    int id = i;
    pool.submit(() -> {
        Thread.sleep(500);
        System.out.println("saved " + id);
        return id;
    });
}
Thread.sleep(750);

int lost = pool.shutdownNow().size();
System.out.println("never started: " + lost);
