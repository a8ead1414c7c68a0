Thread.setDefaultUncaughtExceptionHandler((t, e) ->
    System.out.println("alarm: " + e.getMessage()));
ExecutorService pool =
    Executors.newFixedThreadPool(1);

pool.execute(() -> fail("disk full"));
Thread.sleep(500);
pool.submit(() -> fail("no network"));
Thread.sleep(500);
pool.shutdown();

static void fail(String why) {
    throw new IllegalStateException(why);
}
