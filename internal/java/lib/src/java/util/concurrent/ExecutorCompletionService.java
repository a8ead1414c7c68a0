package java.util.concurrent;

public class ExecutorCompletionService<V> implements CompletionService<V> {
	private final Executor executor;
	private final BlockingQueue<Future<V>> ended;

	/** What the executor is given. The caller gets the future inside it. */
	private static class QueueingFuture<V> extends FutureTask<Void> {
		private final Future<V> inner;
		private final BlockingQueue<Future<V>> ended;

		QueueingFuture(RunnableFuture<V> inner, BlockingQueue<Future<V>> ended) {
			super(inner, null);
			this.inner = inner;
			this.ended = ended;
		}

		protected void done() { ended.add(inner); }
	}

	public ExecutorCompletionService(Executor executor) { this(executor, new LinkedBlockingQueue<Future<V>>()); }

	public ExecutorCompletionService(Executor executor, BlockingQueue<Future<V>> completionQueue) {
		this.executor = Objects.requireNonNull(executor);
		ended = Objects.requireNonNull(completionQueue);
	}

	public Future<V> submit(Callable<V> task) {
		return launch(executor instanceof AbstractExecutorService service ? service.newTaskFor(task) : new FutureTask<V>(task));
	}

	public Future<V> submit(Runnable task, V result) {
		return launch(executor instanceof AbstractExecutorService service ? service.newTaskFor(task, result) : new FutureTask<V>(task, result));
	}

	private Future<V> launch(RunnableFuture<V> future) {
		executor.execute(new QueueingFuture<V>(future, ended));
		return future;
	}

	public Future<V> take() throws InterruptedException { return ended.take(); }
	public Future<V> poll() { return ended.poll(); }
	public Future<V> poll(long timeout, TimeUnit unit) throws InterruptedException { return ended.poll(timeout, unit); }
}
