package java.util.concurrent.locks;

final class ConditionObject implements Condition {
	private final Gate lock;

	ConditionObject(Gate lock) { this.lock = lock; }

	public void await() { awaitSignal(lock, Gate.FOREVER); }
	public void awaitUninterruptibly() { awaitSignal(lock, Gate.UNINTERRUPTIBLY); }
	public boolean await(long time, TimeUnit unit) { return awaitSignal(lock, Gate.patience(time, unit)); }
	public void signal() { signalWaiters(lock, 1); }
	public void signalAll() { signalWaiters(lock, Integer.MAX_VALUE); }

	public long awaitNanos(long nanos) {
		long start = System.nanoTime();
		awaitSignal(lock, Math.max(0, nanos));
		return Math.max(0, nanos) - (System.nanoTime() - start);
	}

	int waitersOn(Gate owner) {
		if (owner != lock) throw new IllegalArgumentException("Not owner");
		if (!lock.heldByMe()) throw new IllegalMonitorStateException();
		return waiting();
	}

	private native int waiting();
	private native boolean awaitSignal(Gate lock, long patience);
	private native void signalWaiters(Gate lock, int most);
}
