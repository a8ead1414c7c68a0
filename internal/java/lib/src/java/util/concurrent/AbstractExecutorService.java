package java.util.concurrent;

public abstract class AbstractExecutorService implements ExecutorService {
	private static final long NO_LIMIT = Long.MAX_VALUE;

	public AbstractExecutorService() {}

	protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) { return new FutureTask<T>(task, result); }
	protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return new FutureTask<T>(task); }

	public Future<?> submit(Runnable task) { return launch(newTaskFor(required(task, "task"), null)); }
	public <T> Future<T> submit(Runnable task, T result) { return launch(newTaskFor(required(task, "task"), result)); }
	public <T> Future<T> submit(Callable<T> task) { return launch(newTaskFor(required(task, "task"))); }

	private <T> Future<T> launch(RunnableFuture<T> future) {
		execute(future);
		return future;
	}

	/** JDK 25 names the argument that is null. */
	private static <T> T required(T argument, String name) {
		if (argument == null) throw new NullPointerException(System.jdk() < 25 ? null : name);
		return argument;
	}

	public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
		List<Future<T>> futures = new ArrayList<>();
		try {
			for (Callable<T> task : required(tasks, "tasks")) {
				RunnableFuture<T> future = newTaskFor(task);
				futures.add(future);
				execute(future);
			}
			for (Future<T> future : futures) settles(future, NO_LIMIT);
			return futures;
		} catch (Throwable thrown) {
			cancelAll(futures);
			throw thrown;
		}
	}

	/** Once the time is up, tasks that have not been handed over never are. */
	public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException {
		long deadline = deadlineOf(timeout, unit);
		List<Future<T>> futures = new ArrayList<>();
		boolean inTime = true;
		try {
			for (Callable<T> task : required(tasks, "tasks")) futures.add(newTaskFor(task));
			for (int i = 0; i < futures.size() && (inTime = System.exactNanos() < deadline); i++) execute((Runnable) futures.get(i));
			for (int i = 0; i < futures.size() && inTime; i++) inTime = settles(futures.get(i), deadline);
			return futures;
		} catch (Throwable thrown) {
			inTime = false;
			throw thrown;
		} finally {
			if (!inTime) cancelAll(futures);
		}
	}

	private static long deadlineOf(long timeout, TimeUnit unit) {
		return System.exactNanos() + Math.min(required(unit, "unit").toNanos(timeout), NO_LIMIT / 2);
	}

	/** Waits for a future to end in any way, and reports whether it did so in time. */
	private static boolean settles(Future<?> future, long deadline) {
		try {
			if (future.isDone()) return true;
			if (deadline == NO_LIMIT) future.get();
			else future.get(deadline - System.exactNanos(), TimeUnit.NANOSECONDS);
		} catch (ExecutionException | CancellationException ended) {
		} catch (TimeoutException late) {
			return false;
		}
		return true;
	}

	private static <T> void cancelAll(List<Future<T>> futures) {
		for (Future<T> future : futures) future.cancel(true);
	}

	public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
		return firstSuccess(tasks, NO_LIMIT);
	}

	public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
			throws InterruptedException, ExecutionException, TimeoutException {
		return firstSuccess(tasks, deadlineOf(timeout, unit));
	}

	/** It looks for a result between submissions, so a quick success spares the later tasks. */
	private <T> T firstSuccess(Collection<? extends Callable<T>> tasks, long deadline) {
		if (required(tasks, "tasks").isEmpty()) throw new IllegalArgumentException(System.jdk() < 25 ? null : "tasks is empty");
		CompletionService<T> service = new ExecutorCompletionService<>(this);
		Iterator<? extends Callable<T>> unsent = tasks.iterator();
		List<Future<T>> sent = new ArrayList<>();
		ExecutionException latest = null;
		try {
			for (int failures = 0; unsent.hasNext() || failures < sent.size(); failures++) {
				Future<T> ended = null;
				while (unsent.hasNext() && (sent.isEmpty() || (ended = service.poll()) == null)) sent.add(service.submit(unsent.next()));
				if (ended == null) ended = deadline == NO_LIMIT ? service.take() : service.poll(deadline - System.exactNanos(), TimeUnit.NANOSECONDS);
				if (ended == null) throw new TimeoutException();
				try {
					return ended.get();
				} catch (ExecutionException failure) {
					latest = failure;
				} catch (RuntimeException failure) {
					latest = new ExecutionException(failure);
				}
			}
			throw latest;
		} finally {
			cancelAll(sent);
		}
	}
}
