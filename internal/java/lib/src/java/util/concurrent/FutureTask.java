package java.util.concurrent;

public class FutureTask<V> implements RunnableFuture<V> {
	private static final int NORMAL = 2, EXCEPTIONAL = 3, CANCELLED = 4;

	public FutureTask(Callable<V> callable) { init(Objects.requireNonNull(callable)); }
	public FutureTask(Runnable task, V result) { init(Executors.callable(task, result)); }

	public native void run();
	public native boolean cancel(boolean mayInterruptIfRunning);
	public native boolean isCancelled();
	public native boolean isDone();
	public native V get() throws InterruptedException, ExecutionException;
	public native V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;
	protected native boolean runAndReset();
	protected native void set(V result);
	protected native void setException(Throwable thrown);
	protected native void done();

	public String toString() {
		if (System.jdk() == 8) return super.toString();
		int state = progress();
		return super.toString() + (state == NORMAL ? "[Completed normally]"
			: state == EXCEPTIONAL ? "[Completed exceptionally: " + outcome() + "]"
			: state >= CANCELLED ? "[Cancelled]" : "[Not completed, task = " + callable() + "]");
	}

	static void requireState(Future.State actual, Future.State wanted) {
		if (actual == wanted) return;
		throw new IllegalStateException(actual == Future.State.RUNNING ? "Task has not completed"
			: actual == Future.State.CANCELLED ? "Task was cancelled"
			: actual == Future.State.FAILED ? "Task completed with exception" : "Task completed with a result");
	}

	private native void init(Callable<V> callable);
	private native int progress();
	private native Object outcome();
	private native Object callable();
}
