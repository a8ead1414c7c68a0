package java.util.concurrent.locks;

/** A stamp is a version, which each write raises by 256, plus 128 for a writer or the count of readers. */
public class StampedLock implements Serializable {
	private static final long WRITER = 128, MODE = 255;
	private final Gate gate = new Gate(0, false);
	private long version = 256;

	public StampedLock() {}

	public long writeLock() { return write(Gate.UNINTERRUPTIBLY); }
	public long writeLockInterruptibly() { return write(Gate.FOREVER); }
	public long tryWriteLock() { return write(Gate.BARGING); }
	public long tryWriteLock(long time, TimeUnit unit) { return write(Gate.patience(time, unit)); }
	public long readLock() { return read(Gate.UNINTERRUPTIBLY); }
	public long readLockInterruptibly() { return read(Gate.FOREVER); }
	public long tryReadLock() { return read(Gate.BARGING); }
	public long tryReadLock(long time, TimeUnit unit) { return read(Gate.patience(time, unit)); }
	public long tryOptimisticRead() { return isWriteLocked() ? 0 : version; }
	public boolean validate(long stamp) { return (stamp & -WRITER) == (isWriteLocked() ? version + WRITER : version); }
	public boolean isWriteLocked() { return gate.gateCount() > 0; }
	public boolean isReadLocked() { return getReadLockCount() > 0; }
	public int getReadLockCount() { return gate.gateReaders(); }

	private long write(long patience) { return gate.takeStampedLock(patience) ? version + WRITER : 0; }

	/** Readers pass waiting writers as long as no writer holds the lock. */
	private long read(long patience) { return gate.takeReadLock(patience, true) ? version + Math.min(getReadLockCount(), WRITER - 2) : 0; }

	public void unlockWrite(long stamp) {
		if ((stamp & MODE) != WRITER || !validate(stamp)) throw new IllegalMonitorStateException();
		version += 256;
		gate.releaseStampedLock();
	}

	public void unlockRead(long stamp) {
		if (!isReadLocked() || (stamp & MODE) == 0 || !validate(stamp)) throw new IllegalMonitorStateException();
		gate.releaseReadLock();
	}

	public void unlock(long stamp) {
		if ((stamp & MODE) == WRITER) unlockWrite(stamp);
		else unlockRead(stamp);
	}

	public long tryConvertToWriteLock(long stamp) {
		if (!validate(stamp)) return 0;
		if ((stamp & MODE) == WRITER) return stamp;
		return claim(gate, (stamp & MODE) == 0 ? 0 : 1) ? version + WRITER : 0;
	}

	/** Takes the write lock in place of so many read holds, if there are no others. */
	private static native boolean claim(Gate gate, int readHolds);
}
