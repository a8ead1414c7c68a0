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

	public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) {
		return enqueue(Executors.callable(command), unit.toNanos(delay), 0);
	}

	public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
		return enqueue(callable, unit.toNanos(delay), 0);
	}

	public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long initialDelay, long period, TimeUnit unit) {
		return repeat(command, initialDelay, period, unit, 1);
	}

	public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long initialDelay, long delay, TimeUnit unit) {
		return repeat(command, initialDelay, delay, unit, -1);
	}

	private ScheduledFuture<?> repeat(Runnable command, long initialDelay, long period, TimeUnit unit, int sign) {
		Callable<Object> callable = Executors.callable(command);
		long delay = unit.toNanos(initialDelay);
		if (period <= 0) throw new IllegalArgumentException();
		return enqueue(callable, delay, sign * unit.toNanos(period));
	}

	private <V> ScheduledFuture<V> enqueue(Callable<V> callable, long delay, long period) {
		RunnableScheduledFuture<V> task = new ScheduledFutureTask<V>(this, callable, delay, period);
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
