ThreadPoolExecutor pool = new ThreadPoolExecutor(
    1, 1, 0, TimeUnit.SECONDS,
    new PriorityBlockingQueue<>(2));

pool.execute(new Job(40));
pool.execute(new Job(30));
pool.execute(new Job(10));
pool.execute(new Job(20));
pool.shutdown();

static class Job
        implements Runnable, Comparable<Job> {
    final int rank;

    Job(int rank) { this.rank = rank; }

    public int compareTo(Job other) {
        return Integer.compare(rank, other.rank);
    }

    public void run() {
        System.out.println("rank " + rank);
        try {
            Thread.sleep(300);
        } catch (InterruptedException e) {
            return;
        }
    }
}
