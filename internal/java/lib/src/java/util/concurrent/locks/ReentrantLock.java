package java.util.concurrent.locks;

public class ReentrantLock extends ExclusiveLock {
	public ReentrantLock() { this(false); }
	public ReentrantLock(boolean fair) { super(new Gate(0, fair)); }

	public boolean isLocked() { return gate.gateCount() > 0; }
	public final boolean isFair() { return gate.gateIsFair(); }
	protected Thread getOwner() { return gate.gateOwner(); }
	public final int getQueueLength() { return gate.gateQueueLength(); }
	public final boolean hasQueuedThreads() { return getQueueLength() > 0; }
	public final boolean hasQueuedThread(Thread thread) { return gate.gateQueues(Objects.requireNonNull(thread)); }
	public int getWaitQueueLength(Condition condition) { return ((LockCondition) condition).waitersOn(gate); }
	public boolean hasWaiters(Condition condition) { return getWaitQueueLength(condition) > 0; }
}
