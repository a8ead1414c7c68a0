package java.util.concurrent;

public abstract class ForkJoinTask<V> extends Outcome<V> implements Future<V> {
	ForkJoinPool queuedIn;
	boolean forked;
	private Thread runner;
	private boolean interruptible;

	ForkJoinTask() {}

	abstract V perform() throws Exception;

	public static ForkJoinTask<?> adapt(Runnable action) { return adapt(action, null); }
	public static <T> ForkJoinTask<T> adapt(Runnable action, T result) { return ForkJoinTask.<T>adapt(() -> { action.run(); return result; }); }

	public static <T> ForkJoinTask<T> adapt(Callable<? extends T> callable) {
		return new ForkJoinTask<T>() {
			T perform() throws Exception { return callable.call(); }
		};
	}

	public static ForkJoinPool getPool() { return Thread.currentThread() instanceof ForkJoinWorkerThread worker ? worker.getPool() : null; }
	public static boolean inForkJoinPool() { return getPool() != null; }
	public static void invokeAll(ForkJoinTask<?>... tasks) { invokeAll(Arrays.asList(tasks)); }

	public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
		List<T> all = new ArrayList<>(tasks);
		for (int i = all.size() - 1; i > 0; i--) all.get(i).fork();
		if (!all.isEmpty()) all.get(0).invoke();
		// A thread that waits for one task meanwhile runs the others that nobody has taken.
		for (T task : all) task.runIfQueued();
		for (T task : all) task.join();
		return tasks;
	}

	public final ForkJoinTask<V> fork() { return (inForkJoinPool() ? getPool() : ForkJoinPool.commonPool()).enqueue(this); }
	public void complete(V value) { settle(value, null); }
	public void completeExceptionally(Throwable failure) { settle(null, failure); }
	public final boolean isCompletedNormally() { return settled && failure == null; }
	public final boolean isCompletedAbnormally() { return failure != null; }
	public final Throwable getException() { return failure == null ? null : reported(); }
	public V getRawResult() { return value; }
	public final V get() { return got(Gate.FOREVER); }
	public final V get(long time, TimeUnit unit) { return got(Gate.patience(time, unit)); }

	/** Since JDK 22 a task from outside a pool can be interrupted, and its checked exception is not wrapped. */
	final ForkJoinTask<V> asSubmitted() {
		interruptible = System.jdk() >= 22 && !inForkJoinPool();
		return this;
	}

	public boolean cancel(boolean mayInterrupt) {
		if (settle(null, new CancellationException()) && mayInterrupt && interruptible && runner != null) runner.interrupt();
		return isCancelled();
	}

	public final void quietlyJoin() {
		runIfQueued();
		awaitSettled(Gate.UNINTERRUPTIBLY);
	}

	public final V invoke() {
		runHere();
		return join();
	}

	public final V join() {
		quietlyJoin();
		if (failure != null) throw reported();
		return value;
	}

	private V got(long patience) throws ExecutionException {
		if (inForkJoinPool()) runIfQueued();
		awaitSettled(patience);
		if (failure instanceof CancellationException cancelled) throw cancelled;
		if (failure != null) throw new ExecutionException(reported());
		return value;
	}

	/** A failure that comes from another thread is wrapped in a new one of its own class, where that class has a way to. */
	private Throwable reported() {
		if (runner != null && runner != Thread.currentThread()) {
			Class<?> type = failure.getClass();
			if (type == Exception.class) return new Exception(failure);
			if (type == IOException.class) return new IOException(failure);
			if (type == RuntimeException.class) return new RuntimeException(failure);
			if (type == IllegalStateException.class) return new IllegalStateException(failure);
			if (type == IllegalArgumentException.class) return new IllegalArgumentException(failure);
			if (type == UnsupportedOperationException.class) return new UnsupportedOperationException(failure);
			if (type == ArithmeticException.class) return new ArithmeticException().initCause(failure);
			if (type == NullPointerException.class) return new NullPointerException().initCause(failure);
		}
		return failure;
	}

	final void runIfQueued() {
		boolean mayHelp = queuedIn != null && (queuedIn == getPool() || queuedIn.isCommon());
		if (mayHelp && queuedIn.withdraw(this)) runHere();
	}

	final void runHere() {
		if (settled) return;
		runner = Thread.currentThread();
		try {
			settle(perform(), null);
		} catch (RuntimeException | Error thrown) {
			settle(null, thrown);
		} catch (Exception checked) {
			settle(null, interruptible ? checked : new RuntimeException(checked));
		}
	}
}
