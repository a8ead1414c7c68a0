ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

try {
    pool.setCorePoolSize(3);
} catch (IllegalArgumentException e) {
    System.out.println("refused");
}
System.out.println("core " + pool.getCorePoolSize()
    + ", max " + pool.getMaximumPoolSize());
pool.shutdown();
