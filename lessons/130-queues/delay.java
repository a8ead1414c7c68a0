BlockingQueue queue = new DelayQueue<Later>();
ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS, queue);

pool.execute(new Later("A"));
pool.execute(new Later("B"));
Thread.sleep(1000);
System.out.println("one second has passed");
try {
    pool.execute(() -> System.out.println("C runs"));
} catch (ClassCastException e) {
    System.out.println("C is not Delayed");
}
Thread.sleep(2000);
pool.shutdown();

static class Later implements Runnable, Delayed {
    final long due =
        System.currentTimeMillis() + 2000;
    final String name;

    Later(String name) { this.name = name; }

    public void run() {
        System.out.println(name + " runs");
    }

    public long getDelay(TimeUnit unit) {
        return unit.convert(
            due - System.currentTimeMillis(),
            TimeUnit.MILLISECONDS);
    }

    public int compareTo(Delayed other) {
        return Long.compare(
            due, ((Later) other).due);
    }
}
