package java.util.concurrent;

/** Plain daemon threads on one queue. Nothing is stolen, but a thread that joins a waiting task runs it itself. */
public class ForkJoinPool extends AbstractExecutorService {
	public interface ForkJoinWorkerThreadFactory {
		ForkJoinWorkerThread newThread(ForkJoinPool pool);
	}

	public static final ForkJoinWorkerThreadFactory defaultForkJoinWorkerThreadFactory = pool -> new ForkJoinWorkerThread(pool);
	private static ForkJoinPool common;
	private static int pools;

	private final int parallelism;
	private final String prefix;
	private final Ring<ForkJoinTask<?>> queue = new Ring<>();
	private final Ring<Thread> workers = new Ring<>();
	private final Ring<Gate> idle = new Ring<>();
	private final Gate terminated = new Gate();
	private ForkJoinWorkerThreadFactory factory = defaultForkJoinWorkerThreadFactory;
	private Thread.UncaughtExceptionHandler handler;
	private int starting, created, blocked, steals;
	private boolean shutdown;

	public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }
	public ForkJoinPool(int parallelism) { this(parallelism, "ForkJoinPool-" + ++pools); }

	/** Tasks are taken oldest first in either mode. */
	public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler, boolean asyncMode) {
		this(parallelism);
		this.factory = Objects.requireNonNull(factory);
		this.handler = handler;
	}

	private ForkJoinPool(int parallelism, String name) {
		if (parallelism <= 0 || parallelism > 0x7fff) throw new IllegalArgumentException();
		this.parallelism = parallelism;
		prefix = name + "-worker-";
	}

	public static int getCommonPoolParallelism() { return commonPool().parallelism; }

	public static ForkJoinPool commonPool() {
		if (common != null) return common;
		String asked = System.properties == null ? null : System.getProperty("java.util.concurrent.ForkJoinPool.common.parallelism");
		int parallelism = asked == null ? Runtime.getRuntime().availableProcessors() - 1 : Integer.parseInt(asked);
		if (parallelism < 2 && asked != null) throw Jdk.unsupported("ForkJoinPool.common.parallelism = " + asked);
		return common = new ForkJoinPool(parallelism, "ForkJoinPool.commonPool");
	}

	public <T> T invoke(ForkJoinTask<T> task) { return enqueue(task).join(); }
	public void execute(ForkJoinTask<?> task) { enqueue(task); }
	public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { return enqueue(task); }
	public <T> ForkJoinTask<T> submit(Callable<T> task) { return enqueue(ForkJoinTask.<T>adapt(task).asSubmitted()); }
	public <T> ForkJoinTask<T> submit(Runnable task, T result) { return enqueue(ForkJoinTask.<T>adapt(task, result).asSubmitted()); }
	public ForkJoinTask<?> submit(Runnable task) { return submit(task, null); }

	public void execute(Runnable task) {
		Objects.requireNonNull(task);
		submit(() -> {
			try {
				task.run();
			} catch (Throwable thrown) {
				Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
			}
		});
	}

	public int getParallelism() { return parallelism; }
	public int getPoolSize() { return workers.size(); }
	public int getActiveThreadCount() { return workers.size() - idle.size(); }
	public int getRunningThreadCount() { return (int) workers.stream().filter(worker -> worker.getState() == Thread.State.RUNNABLE).count(); }
	public long getQueuedTaskCount() { return queue.stream().filter(task -> task.forked).count(); }
	public int getQueuedSubmissionCount() { return queue.size() - (int) getQueuedTaskCount(); }
	public boolean hasQueuedSubmissions() { return getQueuedSubmissionCount() > 0; }
	/** Counts the tasks that a worker took from the queue, as opposed to those run by a thread that joined them. */
	public long getStealCount() { return steals; }
	public boolean isQuiescent() { return getActiveThreadCount() == 0; }
	public boolean isShutdown() { return shutdown; }
	public boolean isTerminated() { return terminated.gateCount() == 0; }
	@Since(19) public void close() { if (!isCommon()) super.close(); }

	public void shutdown() {
		shutdown = !isCommon();
		windDown();
	}

	public List<Runnable> shutdownNow() {
		shutdown();
		if (shutdown) {
			while (!queue.isEmpty()) queue.pollFirst().cancel(false);
			for (Thread worker : new ArrayList<Thread>(workers)) worker.interrupt();
		}
		return Collections.emptyList();
	}

	/** The common pool never terminates, so for it this waits until the work is done and returns false. */
	public boolean awaitTermination(long time, TimeUnit unit) {
		if (!isCommon()) return terminated.awaitWork(Gate.patience(time, unit));
		awaitQuiescence(time, unit);
		return false;
	}

	public boolean awaitQuiescence(long time, TimeUnit unit) {
		for (long left = unit.toMillis(time); left > 0 && !isQuiescent(); left -= 10) new Gate().awaitWork(10_000_000);
		return isQuiescent();
	}

	public String toString() {
		return super.toString() + "[" + (isTerminated() ? "Terminated" : shutdown ? "Shutting down" : "Running") + ", parallelism = " + parallelism
			+ ", size = " + getPoolSize() + ", active = " + getActiveThreadCount() + ", running = " + getRunningThreadCount()
			+ ", steals = " + steals + ", tasks = " + getQueuedTaskCount() + ", submissions = " + getQueuedSubmissionCount() + "]";
	}

	final boolean isCommon() { return this == common; }

	final <T> ForkJoinTask<T> enqueue(ForkJoinTask<T> task) {
		if (shutdown && ForkJoinTask.getPool() != this) throw new RejectedExecutionException();
		task.queuedIn = this;
		task.forked = ForkJoinTask.getPool() == this;
		queue.add(task);
		findWorker();
		return task;
	}

	final boolean withdraw(ForkJoinTask<?> task) {
		for (int i = queue.size() - 1; i >= 0; i--) if (queue.get(i) == task) return queue.remove(i) != null;
		return false;
	}

	/** Waits, and if this thread is a pool's worker, lets that pool start another meanwhile. */
	static void whileBlocked(Runnable wait) {
		ForkJoinPool pool = ForkJoinTask.getPool();
		if (pool == null) {
			wait.run();
			return;
		}
		pool.blocked++;
		try {
			if (!pool.queue.isEmpty()) pool.findWorker();
			wait.run();
		} finally {
			pool.blocked--;
		}
	}

	private void findWorker() {
		if (getActiveThreadCount() + starting - blocked >= parallelism) return;
		if (!idle.isEmpty()) {
			idle.pollLast().openGate();
			return;
		}
		starting++;
		Thread worker = factory.newThread(this);
		starting--;
		workers.add(worker);
		if (handler != null) worker.setUncaughtExceptionHandler(handler);
		if (workers.size() == 1) explain();
		worker.start();
	}

	final String workerName(int index) { return prefix + (System.jdk() == 11 ? 2 * index + 3 : index + 1); }

	/** Takes a step that tells the learner how this pool is modelled. */
	private static native void explain();

	final void work() {
		while (!shutdown || !queue.isEmpty() || getActiveThreadCount() > 1) {
			ForkJoinTask<?> task = queue.pollFirst();
			if (task != null) {
				steals++;
				task.runHere();
				Thread.interrupted();
			} else {
				Gate call = new Gate();
				idle.add(call);
				call.awaitWork(Gate.UNINTERRUPTIBLY);
			}
		}
		workers.remove(Thread.currentThread());
		windDown();
	}

	/** Once a pool that is shut down has nothing running, its workers leave one after another. */
	private void windDown() {
		if (!shutdown || getActiveThreadCount() + starting > 0) return;
		if (idle.isEmpty()) terminated.openGate();
		else idle.pollLast().openGate();
	}
}
