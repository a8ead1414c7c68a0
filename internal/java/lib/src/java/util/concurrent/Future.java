package java.util.concurrent;

public interface Future<V> {
	@Since(19) enum State { RUNNING, SUCCESS, FAILED, CANCELLED }

	boolean cancel(boolean mayInterruptIfRunning);
	boolean isCancelled();
	boolean isDone();
	V get() throws InterruptedException, ExecutionException;
	V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;

	@Since(19) default State state() {
		if (!isDone()) return State.RUNNING;
		if (isCancelled()) return State.CANCELLED;
		try {
			get();
			return State.SUCCESS;
		} catch (ExecutionException failed) {
			return State.FAILED;
		}
	}

	@Since(19) default V resultNow() {
		FutureTask.requireState(state(), State.SUCCESS);
		return get();
	}

	@Since(19) default Throwable exceptionNow() {
		FutureTask.requireState(state(), State.FAILED);
		try {
			get();
			return null;
		} catch (ExecutionException failed) {
			return failed.getCause();
		}
	}
}
