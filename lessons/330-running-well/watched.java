AtomicInteger errors = new AtomicInteger();
ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(10)) {
    protected void afterExecute(
            Runnable task, Throwable thrown) {
        if (thrown != null) errors.incrementAndGet();
    }
};
for (int i = 2; i >= 0; i--) {
    int n = i;
    pool.submit(() -> {
        Thread.sleep(500);
        return 10 / n;
    });
}
for (int i = 1; i <= 2; i++) {
    Thread.sleep(i == 1 ? 250 : 1750);
    System.out.println(
        "active " + pool.getActiveCount()
        + " queued " + pool.getQueue().size()
        + " completed " + pool.getCompletedTaskCount()
        + " errors " + errors);
}
pool.shutdown();

static boolean failed(Runnable task) {
    if (!(task instanceof Future)) return false;
    Future<?> future = (Future<?>) task;
    try {
        if (future.isDone()) future.get();
        return false;
    } catch (Exception e) {
        return true;
    }
}
