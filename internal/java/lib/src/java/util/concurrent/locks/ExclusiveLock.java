package java.util.concurrent.locks;

/** A reentrant lock with one owner, on a gate that readers may share. */
class ExclusiveLock implements Lock, Serializable {
	final Gate gate;

	ExclusiveLock(Gate gate) { this.gate = gate; }

	public void lock() { gate.takeLock(Gate.UNINTERRUPTIBLY); }
	public void lockInterruptibly() { gate.takeLock(Gate.FOREVER); }
	public boolean tryLock() { return gate.takeLock(Gate.BARGING); }
	public boolean tryLock(long time, TimeUnit unit) { return gate.takeLock(Gate.patience(time, unit)); }
	public void unlock() { gate.releaseLock(); }
	public Condition newCondition() { return new LockCondition(gate); }
	public boolean isHeldByCurrentThread() { return gate.heldByMe(); }
	public int getHoldCount() { return gate.heldByMe() ? gate.gateCount() : 0; }
	public String toString() { return super.toString() + gate.lockState(); }
}
