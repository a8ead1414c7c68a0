ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 2, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>()) {
    @Override
    protected void terminated() {
        System.out.println(
            Thread.currentThread().getName()
            + ", terminated: " + isTerminated());
    }
};

pool.execute(() -> work(500));
pool.execute(() -> work(1000));
pool.shutdown();
pool.awaitTermination(5, TimeUnit.SECONDS);
System.out.println("now: " + pool.isTerminated());

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
