ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(1),
    new ThreadPoolExecutor.DiscardPolicy());

List<Future<String>> pages = new ArrayList<>();
for (int i = 1; i <= 3; i++) {
    String name = "page " + i;
    pages.add(pool.submit(() -> {
        Thread.sleep(500);
        return name;
    }));
}
for (Future<String> page : pages) {
    System.out.println(page.get());
}
pool.shutdown();
