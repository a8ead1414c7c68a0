package java.util.concurrent;

public class ForkJoinWorkerThread extends Thread {
	private final ForkJoinPool pool;
	private final int index;

	protected ForkJoinWorkerThread(ForkJoinPool pool) { this(pool, pool.created++); }

	private ForkJoinWorkerThread(ForkJoinPool pool, int index) {
		super(pool.workerName(index));
		this.pool = pool;
		this.index = index;
		setDaemon(true);
	}

	public ForkJoinPool getPool() { return pool; }
	public int getPoolIndex() { return index; }
	protected void onStart() {}
	protected void onTermination(Throwable failure) {}

	public void run() {
		onStart();
		pool.work();
		onTermination(null);
	}
}
