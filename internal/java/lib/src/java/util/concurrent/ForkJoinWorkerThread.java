package java.util.concurrent;

public class ForkJoinWorkerThread extends Thread {
	private final ForkJoinPool pool;

	ForkJoinWorkerThread(ForkJoinPool pool, String name) {
		super(name);
		this.pool = pool;
		setDaemon(true);
	}

	public ForkJoinPool getPool() { return pool; }
	public void run() { pool.work(); }
}
