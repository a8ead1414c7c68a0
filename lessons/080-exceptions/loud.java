ExecutorService pool =
    Executors.newFixedThreadPool(1);

pool.execute(() -> fail());
Thread.sleep(500);
pool.execute(() -> System.out.println("next on "
    + Thread.currentThread().getName()));
pool.shutdown();

static void fail() {
    throw new IllegalStateException("boom");
}
