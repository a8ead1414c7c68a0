ScheduledExecutorService pool =
    Executors.newScheduledThreadPool(1);

Future<?> job = pool.scheduleAtFixedRate(() -> {
    poll();
}, 0, 500, TimeUnit.MILLISECONDS);

Thread.sleep(2250);
System.out.println("job ended: " + job.isDone());
pool.shutdown();

static int polls;

static void poll() {
    if (++polls == 3) {
        throw new IllegalStateException("no reply");
    }
    System.out.println("poll " + polls);
}
