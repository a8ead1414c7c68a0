ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 2, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>(),
    worker -> slowThread(worker));

System.out.println("open for requests");
for (int i = 1; i <= 3; i++) {
    long start = System.currentTimeMillis();
    pool.submit(() -> "answer").get();
    long took = System.currentTimeMillis() - start;
    System.out.println(
        i + (took < 400 ? " fast" : " slow"));
}
pool.shutdown();

static Thread slowThread(Runnable worker) {
    try {
        Thread.sleep(500);
    } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
    }
    return new Thread(worker);
}
