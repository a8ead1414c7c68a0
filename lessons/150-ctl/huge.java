ThreadPoolExecutor pool = new ThreadPoolExecutor(
    0, 1 << 29, 1, TimeUnit.SECONDS,
    new SynchronousQueue<>());

try {
    pool.execute(() -> System.out.println("ran"));
} catch (RejectedExecutionException e) {
    System.out.println("rejected");
}
pool.shutdown();
