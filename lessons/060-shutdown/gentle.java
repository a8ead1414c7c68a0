ExecutorService pool =
    Executors.newFixedThreadPool(1);
for (int i = 1; i <= 3; i++) {
    int id = i;
    pool.execute(() -> work(id));
}
Thread.sleep(500);

pool.shutdown();
System.out.println("shutdown returned");
try {
    pool.execute(() -> work(4));
} catch (RejectedExecutionException e) {
    System.out.println("task 4 rejected");
}
System.out.println("terminated: "
    + pool.awaitTermination(5, TimeUnit.SECONDS));

static void work(int id) {
    try {
        Thread.sleep(1000);
        System.out.println("task " + id + " done");
    } catch (InterruptedException e) {
        System.out.println("task " + id + " gave up");
    }
}
