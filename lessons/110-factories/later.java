// -Xmx10m
ScheduledExecutorService pool =
    Executors.newScheduledThreadPool(2);

try {
    for (int i = 1; i <= 20; i++) {
        byte[] file = new byte[1_000_000];
        pool.schedule(() -> upload(file),
            1, TimeUnit.MINUTES);
        Thread.sleep(100);
    }
    System.out.println("all accepted");
} catch (RejectedExecutionException e) {
    System.out.println("busy, try later");
} catch (OutOfMemoryError e) {
    System.out.println("out of memory");
} finally {
    pool.shutdownNow();
}

static int upload(byte[] file) throws Exception {
    Thread.sleep(5000);
    return file.length;
}
