package java.util.concurrent.locks;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
	private final Gate gate;
	private final ReadLock readLock;
	private final WriteLock writeLock;

	public ReentrantReadWriteLock() { this(false); }

	public ReentrantReadWriteLock(boolean fair) {
		gate = new Gate(0, fair);
		readLock = new ReadLock(gate);
		writeLock = new WriteLock(gate);
	}

	public ReentrantReadWriteLock.ReadLock readLock() { return readLock; }
	public ReentrantReadWriteLock.WriteLock writeLock() { return writeLock; }
	public final boolean isFair() { return gate.gateIsFair(); }
	public int getReadLockCount() { return gate.gateReaders(); }
	public int getReadHoldCount() { return Collections.frequency(readLock.holders, Thread.currentThread()); }
	public int getWriteHoldCount() { return writeLock.getHoldCount(); }
	public boolean isWriteLocked() { return gate.gateCount() > 0; }
	public boolean isWriteLockedByCurrentThread() { return gate.heldByMe(); }
	public final int getQueueLength() { return gate.gateQueueLength(); }
	public final boolean hasQueuedThreads() { return getQueueLength() > 0; }
	public final boolean hasQueuedThread(Thread thread) { return gate.gateQueues(Objects.requireNonNull(thread)); }
	public String toString() { return super.toString() + "[Write locks = " + gate.gateCount() + ", Read locks = " + gate.gateReaders() + "]"; }

	public static class WriteLock extends ExclusiveLock {
		WriteLock(Gate gate) { super(gate); }
	}

	public static class ReadLock implements Lock {
		private final Gate gate;
		/** Each thread stands here once for every hold it has. */
		private final Ring<Thread> holders = new Ring<>();

		ReadLock(Gate gate) { this.gate = gate; }

		public void lock() { take(Gate.UNINTERRUPTIBLY); }
		public void lockInterruptibly() { take(Gate.FOREVER); }
		public boolean tryLock() { return take(Gate.BARGING); }
		public boolean tryLock(long time, TimeUnit unit) { return take(Gate.patience(time, unit)); }
		public Condition newCondition() { throw new UnsupportedOperationException(); }
		public String toString() { return super.toString() + "[Read locks = " + gate.gateReaders() + "]"; }

		private boolean take(long patience) {
			Thread me = Thread.currentThread();
			return gate.takeReadLock(patience, holders.contains(me)) && holders.add(me);
		}

		public void unlock() {
			if (!holders.remove(Thread.currentThread())) throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
			gate.releaseReadLock();
		}
	}
}
