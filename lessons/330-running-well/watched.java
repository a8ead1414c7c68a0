AtomicInteger errors = new AtomicInteger();
ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(10)) {
    protected void afterExecute(
            Runnable task, Throwable thrown) {
        if (thrown != null) {
            errors.incrementAndGet();
        }
    }
};
for (int i = 2; i >= 0; i--) {
    int n = i;
    pool.submit(() -> {
        Thread.sleep(500);
        return 10 / n;
    });
}
Thread.sleep(250);
report(pool, errors.get());
Thread.sleep(1750);
report(pool, errors.get());
pool.shutdown();

static void report(
        ThreadPoolExecutor p, int errors) {
    System.out.println(
        "active " + p.getActiveCount()
        + " queued " + p.getQueue().size()
        + " completed " + p.getCompletedTaskCount()
        + " errors " + errors);
}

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
