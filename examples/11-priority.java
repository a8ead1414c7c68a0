ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new PriorityBlockingQueue<>());

for (int rank : new int[] {9, 5, 7, 1, 3}) {
    pool.execute(new Job(rank));
}
pool.shutdown();

static class Job
        implements Runnable, Comparable<Job> {
    final int rank;

    Job(int rank) { this.rank = rank; }

    public int compareTo(Job other) {
        return rank - other.rank;
    }

    public void run() {
        work(500);
        System.out.println("rank " + rank);
    }
}

static void work(long millis) {
    try {
        Thread.sleep(millis);
    } catch (InterruptedException e) {
        System.out.println("interrupted");
    }
}
