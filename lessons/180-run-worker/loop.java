ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new LinkedBlockingQueue<>());

for (int i = 1; i <= 2; i++) {
    pool.execute(new Thread(() -> System.out.println(
        Thread.currentThread().getName()), "mine"));
}
pool.shutdown();
