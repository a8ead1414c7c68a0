ExecutorService reports = bounded(2);
ExecutorService logins = reports;

for (int i = 1; i <= 4; i++) {
    reports.submit(() -> {
        Thread.sleep(1000);
        return "report";
    });
}
long start = System.currentTimeMillis();
logins.submit(() -> "welcome").get();
long took = System.currentTimeMillis() - start;
System.out.println(
    "login took " + (took + 500) / 1000 + " s");
reports.shutdown();
logins.shutdown();

static ExecutorService bounded(int size) {
    return new ThreadPoolExecutor(
        size, size, 0, TimeUnit.SECONDS,
        new ArrayBlockingQueue<>(10));
}
