package java.util.concurrent;

/** A value or a failure that is set once, and that threads can wait for. */
class Outcome<T> {
	boolean settled;
	T value;
	Throwable failure;
	private Gate gate;

	final boolean settle(T value, Throwable failure) {
		if (settled) return false;
		settled = true;
		this.value = value;
		this.failure = failure;
		if (gate != null) gate.openGate();
		return true;
	}

	final void awaitSettled(long patience) throws TimeoutException {
		if (settled) return;
		if (gate == null) gate = new Gate();
		if (!gate.awaitResult(patience)) throw new TimeoutException();
	}

	public boolean isDone() { return settled; }
	public boolean isCancelled() { return failure instanceof CancellationException; }
}
