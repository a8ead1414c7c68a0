ExecutorService pool =
    Executors.newFixedThreadPool(1);
Future<Integer> slow = pool.submit(() -> {
    Thread.sleep(3000);
    System.out.println("task finished");
    return 42;
});

try {
    slow.get(1, TimeUnit.SECONDS);
} catch (TimeoutException e) {
    System.out.println("gave up waiting");
}
pool.shutdown();
