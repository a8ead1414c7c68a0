package java.util.concurrent;

public class Executors {
	/** The pools of single-thread executors, by the identity hash of the wrapper, which does not keep it alive. */
	private static Watched watched;

	private record Watched(int wrapper, ExecutorService pool, Watched next) {}

	private Executors() {}

	public static ExecutorService newFixedThreadPool(int nThreads) { return newFixedThreadPool(nThreads, defaultThreadFactory()); }
	public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }
	public static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(defaultThreadFactory()); }
	public static ScheduledExecutorService newScheduledThreadPool(int corePoolSize) { return new ScheduledThreadPoolExecutor(corePoolSize); }
	public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newSingleThreadScheduledExecutor(defaultThreadFactory()); }
	public static ExecutorService newWorkStealingPool() { return newWorkStealingPool(Runtime.getRuntime().availableProcessors()); }
	public static ExecutorService newWorkStealingPool(int parallelism) { return new ForkJoinPool(parallelism); }
	@Since(21) public static ExecutorService newThreadPerTaskExecutor(ThreadFactory threadFactory) { return new ThreadPerTaskExecutor(threadFactory); }
	@Since(21) public static ExecutorService newVirtualThreadPerTaskExecutor() { return newThreadPerTaskExecutor(Thread.ofVirtual().factory()); }

	public static ExecutorService newFixedThreadPool(int nThreads, ThreadFactory threadFactory) {
		return new ThreadPoolExecutor(nThreads, nThreads, 0, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<Runnable>(), threadFactory);
	}

	public static ExecutorService newCachedThreadPool(ThreadFactory threadFactory) {
		return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<Runnable>(), threadFactory);
	}

	public static ExecutorService newSingleThreadExecutor(ThreadFactory threadFactory) {
		ExecutorService pool = newFixedThreadPool(1, threadFactory);
		ExecutorService wrapper = System.jdk() < 21 ? new FinalizableDelegatedExecutorService(pool) : new AutoShutdownDelegatedExecutorService(pool);
		watched = new Watched(System.identityHashCode(wrapper), pool, watched);
		return wrapper;
	}

	/** What a JVM's finalizer or cleaner does after a collection. */
	static void shutDownDropped() {
		for (Watched one = watched; one != null; one = one.next) {
			if (one.pool.isShutdown() || System.survivesCollection(one.wrapper)) continue;
			new Thread(one.pool::shutdown, System.jdk() < 21 ? "Finalizer" : "Cleaner-0").start();
		}
	}

	public static ScheduledExecutorService newScheduledThreadPool(int corePoolSize, ThreadFactory threadFactory) {
		return new ScheduledThreadPoolExecutor(corePoolSize, threadFactory);
	}

	public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory threadFactory) {
		return unconfigurableScheduledExecutorService(newScheduledThreadPool(1, threadFactory));
	}

	public static ExecutorService unconfigurableExecutorService(ExecutorService executor) { return new DelegatedExecutorService(executor); }

	public static ScheduledExecutorService unconfigurableScheduledExecutorService(ScheduledExecutorService executor) {
		return new DelegatedScheduledExecutorService(executor);
	}

	public static ThreadFactory defaultThreadFactory() { return new DefaultThreadFactory(); }
	public static Callable<Object> callable(Runnable task) { return new RunnableAdapter<Object>(task, null); }
	public static <T> Callable<T> callable(Runnable task, T result) { return new RunnableAdapter<T>(task, result); }

	private static final class RunnableAdapter<T> implements Callable<T> {
		private final Runnable task;
		private final T result;

		RunnableAdapter(Runnable task, T result) {
			this.task = Objects.requireNonNull(task);
			this.result = result;
		}

		public T call() {
			task.run();
			return result;
		}

		public String toString() { return super.toString() + (System.jdk() == 8 ? "" : "[Wrapped task = " + task + "]"); }
	}

	private static final class DefaultThreadFactory implements ThreadFactory {
		private static int factories;
		private final int pool = ++factories;
		private final ThreadGroup group = Thread.currentThread().ownGroup();
		private int threads;

		public Thread newThread(Runnable task) {
			Thread thread = new Thread(group, task, "pool-" + pool + "-thread-" + ++threads);
			thread.setDaemon(false);
			thread.setPriority(Thread.NORM_PRIORITY);
			return thread;
		}
	}

	/** Hides the pool, so that nobody can cast to it and resize it. */
	private static class DelegatedExecutorService implements ExecutorService {
		private final ExecutorService pool;

		DelegatedExecutorService(ExecutorService pool) { this.pool = Objects.requireNonNull(pool); }

		public void execute(Runnable command) { pool.execute(command); }
		public void shutdown() { pool.shutdown(); }
		public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
		public boolean isShutdown() { return pool.isShutdown(); }
		public boolean isTerminated() { return pool.isTerminated(); }
		public boolean awaitTermination(long timeout, TimeUnit unit) { return pool.awaitTermination(timeout, unit); }
		public Future<?> submit(Runnable task) { return pool.submit(task); }
		public <T> Future<T> submit(Runnable task, T result) { return pool.submit(task, result); }
		public <T> Future<T> submit(Callable<T> task) { return pool.submit(task); }
		public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) { return pool.invokeAll(tasks); }
		public <T> T invokeAny(Collection<? extends Callable<T>> tasks) { return pool.invokeAny(tasks); }

		public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) {
			return pool.invokeAll(tasks, timeout, unit);
		}

		public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) {
			return pool.invokeAny(tasks, timeout, unit);
		}
	}

	private static final class FinalizableDelegatedExecutorService extends DelegatedExecutorService {
		FinalizableDelegatedExecutorService(ExecutorService pool) { super(pool); }
	}

	private static final class AutoShutdownDelegatedExecutorService extends DelegatedExecutorService {
		AutoShutdownDelegatedExecutorService(ExecutorService pool) { super(pool); }
	}

	private static final class DelegatedScheduledExecutorService extends DelegatedExecutorService implements ScheduledExecutorService {
		private final ScheduledExecutorService timer;

		DelegatedScheduledExecutorService(ScheduledExecutorService timer) {
			super(timer);
			this.timer = timer;
		}

		public ScheduledFuture<?> schedule(Runnable command, long delay, TimeUnit unit) { return timer.schedule(command, delay, unit); }
		public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) { return timer.schedule(callable, delay, unit); }

		public ScheduledFuture<?> scheduleAtFixedRate(Runnable command, long initialDelay, long period, TimeUnit unit) {
			return timer.scheduleAtFixedRate(command, initialDelay, period, unit);
		}

		public ScheduledFuture<?> scheduleWithFixedDelay(Runnable command, long initialDelay, long delay, TimeUnit unit) {
			return timer.scheduleWithFixedDelay(command, initialDelay, delay, unit);
		}
	}
}
