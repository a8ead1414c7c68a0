ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 4, 5, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

Future<String> outer = pool.submit(() -> {
    Future<String> inner = pool.submit(() -> "hi");
    return inner.get();
});
System.out.println(outer.get());
pool.shutdown();
