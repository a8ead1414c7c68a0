package java.util.concurrent;

public class Semaphore implements Serializable {
	private final Gate gate;

	public Semaphore(int permits) { this(permits, false); }
	public Semaphore(int permits, boolean fair) { gate = new Gate(permits, fair); }

	public void acquire() { take(Gate.FOREVER, 1); }
	public void acquire(int permits) { take(Gate.FOREVER, permits); }
	public void acquireUninterruptibly() { take(Gate.UNINTERRUPTIBLY, 1); }
	public void acquireUninterruptibly(int permits) { take(Gate.UNINTERRUPTIBLY, permits); }
	public boolean tryAcquire() { return take(Gate.BARGING, 1); }
	public boolean tryAcquire(int permits) { return take(Gate.BARGING, permits); }
	public boolean tryAcquire(long time, TimeUnit unit) { return take(Gate.patience(time, unit), 1); }
	public boolean tryAcquire(int permits, long time, TimeUnit unit) { return take(Gate.patience(time, unit), permits); }
	public void release() { gate.releasePermits(1); }
	public void release(int permits) { gate.releasePermits(checked(permits)); }
	public int availablePermits() { return gate.gateCount(); }
	public boolean isFair() { return gate.gateIsFair(); }
	public final int getQueueLength() { return gate.gateQueueLength(); }
	public final boolean hasQueuedThreads() { return getQueueLength() > 0; }
	public String toString() { return super.toString() + "[Permits = " + availablePermits() + "]"; }
	protected void reducePermits(int permits) { gate.setUp(gate.gateCount() - checked(permits), isFair()); }

	public int drainPermits() {
		int permits = gate.gateCount();
		gate.setUp(0, isFair());
		return permits;
	}

	private boolean take(long patience, int permits) { return gate.takePermits(patience, checked(permits)); }

	private static int checked(int permits) {
		if (permits < 0) throw new IllegalArgumentException();
		return permits;
	}
}
