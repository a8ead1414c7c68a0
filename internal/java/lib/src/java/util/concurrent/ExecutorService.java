package java.util.concurrent;

public interface ExecutorService extends Executor, AutoCloseable {
	void shutdown();
	List<Runnable> shutdownNow();
	boolean isShutdown();
	boolean isTerminated();
	boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException;
	<T> Future<T> submit(Callable<T> task);
	<T> Future<T> submit(Runnable task, T result);
	Future<?> submit(Runnable task);
	<T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException;
	<T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException;
	<T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException;
	<T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
		throws InterruptedException, ExecutionException, TimeoutException;

	/** An interrupt stops the tasks but not the wait. */
	@Since(19) default void close() {
		if (isTerminated()) return;
		shutdown();
		boolean stopped = false;
		for (;;) {
			try {
				if (awaitTermination(1, TimeUnit.DAYS)) break;
			} catch (InterruptedException interrupt) {
				if (!stopped) shutdownNow();
				stopped = true;
			}
		}
		if (stopped) Thread.currentThread().interrupt();
	}
}
