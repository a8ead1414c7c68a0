ExecutorService pool =
    Executors.newFixedThreadPool(1);

Future<?> future = pool.submit(() -> fail());
try {
    future.get();
} catch (ExecutionException e) {
    System.out.println("cause: " + e.getCause());
}
System.out.println("done: " + future.isDone());
pool.shutdown();

static void fail() {
    throw new IllegalStateException("boom");
}
