ScheduledExecutorService timer =
    Executors.newScheduledThreadPool(1);

timer.scheduleAtFixedRate(() -> {
    System.out.println("tick");
    work(300);
}, 0, 1, TimeUnit.SECONDS);

timer.schedule(() -> timer.shutdown(),
    2500, TimeUnit.MILLISECONDS);

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
