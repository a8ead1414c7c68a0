ThreadFactory factory = loop -> {
    Thread thread = new Thread(loop, "saver");
    thread.setDaemon(true);
    return thread;
};
ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(2), factory);

for (int i = 1; i <= 3; i++) {
    int id = i;
    pool.submit(() -> {
        Thread.sleep(1000);
        System.out.println("saved " + id);
        return null;
    });
}
pool.shutdown();
System.out.println("main ends");
