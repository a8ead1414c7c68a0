ScheduledExecutorService pool =
    Executors.newScheduledThreadPool(2);

pool.scheduleAtFixedRate(
    () -> job(), 0, 1, TimeUnit.SECONDS);
Thread.sleep(4750);
pool.shutdown();

static long origin;
static int runs;

static void job() {
    long now = System.currentTimeMillis();
    if (++runs == 1) origin = now;
    double at = (now - origin + 250) / 500 / 2.0;
    System.out.println("run " + runs + " at " + at);
    if (runs == 1) work(2500);
}

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
    }
}
