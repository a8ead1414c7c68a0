package java.util.concurrent;

public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
	static final class DelayedWorkQueue extends NativeQueue<Runnable> {
		DelayedWorkQueue() { super(DELAYED_WORK, UNBOUNDED, false); }
	}

	private static final class ScheduledFutureTask<V> extends FutureTask<V> implements RunnableScheduledFuture<V> {
		/** A negative period is a fixed delay. */
		ScheduledFutureTask(ThreadPoolExecutor pool, Callable<V> callable, long delay, long period) {
			super(callable);
			schedule(pool, callable, delay, period);
		}

		public native void run();
		public native boolean cancel(boolean mayInterruptIfRunning);
		public native long getDelay(TimeUnit unit);
		public native boolean isPeriodic();

		public int compareTo(Delayed other) {
			return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
		}

		private native void schedule(ThreadPoolExecutor pool, Callable<V> callable, long delay, long period);
	}

	public ScheduledThreadPoolExecutor(int corePoolSize) { this(corePoolSize, Executors.defaultThreadFactory()); }
	public ScheduledThreadPoolExecutor(int corePoolSize, ThreadFactory threadFactory) { this(corePoolSize, threadFactory, new AbortPolicy()); }

	public ScheduledThreadPoolExecutor(int corePoolSize, RejectedExecutionHandler handler) {
		this(corePoolSize, Executors.defaultThreadFactory(), handler);
	}

	public ScheduledThreadPoolExecutor(int corePoolSize, ThreadFactory threadFactory, RejectedExecutionHandler handler) {
		super(corePoolSize, Integer.MAX_VALUE, System.jdk() == 8 ? 0 : 10, TimeUnit.MILLISECONDS, new DelayedWorkQueue(), threadFactory, handler);
	}

	public void execute(Runnable command) { schedule(command, 0, TimeUnit.NANOSECONDS); }
	public Future<?> submit(Runnable task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }
	public <T> Future<T> submit(Runnable task, T result) { return submit(Executors.callable(task, result)); }
	public <T> Future<T> submit(Callable<T> task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }

	public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) { return plan(command, unit.toNanos(delay), 0); }

	public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
		RunnableScheduledFuture<V> task = new ScheduledFutureTask<V>(this, callable, unit.toNanos(delay), 0);
		return enqueue(task, decorateTask(callable, task));
	}

	public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long initialDelay, long period, TimeUnit unit) {
		return plan(command, unit.toNanos(initialDelay), positive(unit.toNanos(period)));
	}

	public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long initialDelay, long delay, TimeUnit unit) {
		return plan(command, unit.toNanos(initialDelay), -positive(unit.toNanos(delay)));
	}

	protected <V> RunnableScheduledFuture<V> decorateTask(Runnable runnable, RunnableScheduledFuture<V> task) { return task; }
	protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> callable, RunnableScheduledFuture<V> task) { return task; }

	private static long positive(long period) {
		if (period <= 0) throw new IllegalArgumentException();
		return period;
	}

	private ScheduledFuture<?> plan(Runnable command, long delay, long period) {
		RunnableScheduledFuture<Object> task = new ScheduledFutureTask<Object>(this, Executors.callable(command), delay, period);
		return enqueue(task, decorateTask(command, task));
	}

	private <V> ScheduledFuture<V> enqueue(RunnableScheduledFuture<V> task, RunnableScheduledFuture<V> decorated) {
		if (decorated != task) throw Jdk.unsupported("decorateTask: " + decorated.getClass().getName());
		delayedExecute(task);
		return task;
	}

	public native boolean getContinueExistingPeriodicTasksAfterShutdownPolicy();
	public native void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean value);
	public native boolean getExecuteExistingDelayedTasksAfterShutdownPolicy();
	public native void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean value);
	public native boolean getRemoveOnCancelPolicy();
	public native void setRemoveOnCancelPolicy(boolean value);

	private native void delayedExecute(RunnableScheduledFuture<?> task);
	private native void onShutdown();
}
