ExecutorService pool =
    Executors.newFixedThreadPool(1);

pool.execute(() -> {
    USER.set("alice");
    serve("/account");
});
pool.execute(() -> serve("/home"));
pool.shutdown();

static final ThreadLocal<String> USER =
    ThreadLocal.withInitial(() -> "guest");

static void serve(String path) {
    System.out.println(path + " as " + USER.get());
}
