ExecutorService pool =
    Executors.newFixedThreadPool(1);
pool.submit(() -> {
    Thread.sleep(2000);
    return 1;
});
Future<Integer> second = pool.submit(() -> 2);
Thread.sleep(500);

for (Runnable left : pool.shutdownNow()) {
    System.out.println("one never started");
}
try {
    System.out.println(second.get());
} catch (CancellationException e) {
    System.out.println("main is told");
}
