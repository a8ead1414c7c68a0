package java.util.concurrent.locks;

final class LockCondition implements Condition {
	private final Gate lock;

	LockCondition(Gate lock) { this.lock = lock; }

	public void await() { awaitSignal(lock, Gate.FOREVER); }
	public void awaitUninterruptibly() { awaitSignal(lock, Gate.UNINTERRUPTIBLY); }
	public boolean await(long time, TimeUnit unit) { return awaitSignal(lock, Gate.patience(time, unit)); }
	public long awaitNanos(long nanos) { return Gate.timeLeft(nanos, patience -> awaitSignal(lock, patience)); }
	public void signal() { signalWaiters(lock, 1); }
	public void signalAll() { signalWaiters(lock, Integer.MAX_VALUE); }

	int waitersOn(Gate owner) {
		if (owner != lock) throw new IllegalArgumentException("Not owner");
		if (!lock.heldByMe()) throw new IllegalMonitorStateException();
		return waiting();
	}

	private native int waiting();
	private native boolean awaitSignal(Gate lock, long patience);
	private native void signalWaiters(Gate lock, int most);
}
