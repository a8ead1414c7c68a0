package java.util.concurrent.locks;

/**
 * What every synchronizer waits on: a count, an owner and a line of threads, kept by gate.go.
 * A wait takes a patience, which is a number of nanoseconds or one of the constants, and says whether it got through.
 */
class Gate {
	static final long FOREVER = -1, UNINTERRUPTIBLY = -2, BARGING = -3;

	Gate(int count, boolean fair) { setUp(count, fair); }

	/** Makes a gate that stays shut until it is opened, once. */
	Gate() { this(1, false); }

	static long patience(long time, TimeUnit unit) { return Math.max(0, unit.toNanos(time)); }

	/** Runs a timed wait and returns how much of its time it did not use. */
	static long timeLeft(long nanos, LongConsumer wait) {
		long start = System.exactNanos();
		wait.accept(Math.max(0, nanos));
		return Math.max(0, nanos) - (System.exactNanos() - start);
	}

	native void setUp(int count, boolean fair);
	native int gateCount();
	native int gateReaders();
	native boolean gateIsFair();
	native Thread gateOwner();
	native int gateQueueLength();
	native boolean gateQueues(Thread thread);

	native boolean takeLock(long patience);
	native void releaseLock();
	native boolean takeReadLock(long patience, boolean heldAlready);
	native void releaseReadLock();
	native boolean takeStampedLock(long patience);
	native void releaseStampedLock();
	native boolean takePermits(long patience, int permits);
	native void releasePermits(int permits);
	native void lowerCount();

	// These all wait for the count to reach zero, and differ in what the learner is told.
	native boolean awaitLatch(long patience);
	native boolean awaitParties(long patience);
	native boolean awaitPartner(long patience);
	native boolean awaitResult(long patience);
	native boolean awaitWork(long patience);

	native void openGate();

	final boolean heldByMe() { return gateOwner() == Thread.currentThread(); }

	final String lockState() {
		Thread owner = gateOwner();
		return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]";
	}
}
