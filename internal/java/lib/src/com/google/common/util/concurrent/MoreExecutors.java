package com.google.common.util.concurrent;

public final class MoreExecutors {
	private MoreExecutors() {}

	public static Executor directExecutor() { return task -> task.run(); }

	public static ListeningExecutorService listeningDecorator(ExecutorService pool) {
		return pool instanceof ListeningExecutorService listening ? listening : new ListeningDecorator(pool);
	}

	private static class ListeningDecorator extends AbstractExecutorService implements ListeningExecutorService {
		private final ExecutorService pool;

		ListeningDecorator(ExecutorService pool) { this.pool = Objects.requireNonNull(pool); }

		protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) { return newTaskFor(Executors.callable(task, result)); }
		protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return ListenableFutureTask.create(task); }

		public ListenableFuture<?> submit(Runnable task) { return submit(task, null); }
		public <T> ListenableFuture<T> submit(Runnable task, T result) { return (ListenableFuture<T>) super.submit(task, result); }
		public <T> ListenableFuture<T> submit(Callable<T> task) { return (ListenableFuture<T>) super.submit(task); }
		public void execute(Runnable command) { pool.execute(command); }
		public void shutdown() { pool.shutdown(); }
		public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
		public boolean isShutdown() { return pool.isShutdown(); }
		public boolean isTerminated() { return pool.isTerminated(); }
		public boolean awaitTermination(long timeout, TimeUnit unit) { return pool.awaitTermination(timeout, unit); }
	}
}
