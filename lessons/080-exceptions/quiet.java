ExecutorService pool =
    Executors.newFixedThreadPool(1);

Future<?> future = pool.submit(() -> fail());
Thread.sleep(500);
pool.execute(() -> System.out.println("next on "
    + Thread.currentThread().getName()));
pool.shutdown();

static void fail() {
    throw new IllegalStateException("boom");
}
