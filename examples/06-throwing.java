ExecutorService pool =
    Executors.newFixedThreadPool(1);
Runnable failing = () -> {
    throw new IllegalStateException("boom");
};

Future<?> future = pool.submit(failing);
try {
    future.get();
} catch (ExecutionException e) {
    System.out.println("get: " + e.getCause());
}

pool.execute(failing);
Thread.sleep(500);
pool.shutdown();
