ThreadPoolExecutor pool = new ThreadPoolExecutor(
    2, 8, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>(100));

List<Callable<Integer>> calls = new ArrayList<>();
for (int i = 1; i <= 6; i++) {
    calls.add(() -> {
        Thread.sleep(1000);
        return 1;
    });
}
long start = System.currentTimeMillis();
pool.invokeAll(calls);
long took = System.currentTimeMillis() - start;
System.out.println((took + 500) / 1000 + " s");
pool.shutdown();
