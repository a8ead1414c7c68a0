ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>()) {
    @Override
    protected void afterExecute(
            Runnable task, Throwable thrown) {
        System.out.println("after: " + thrown);
        throw new Error("hook");
    }
};

pool.execute(() -> {});
pool.shutdown();
