package java.util.concurrent.locks;

/** A line of parked threads, of which only the first tries to acquire. */
public abstract class AbstractQueuedSynchronizer implements Serializable {
	private final Ring<Thread> line = new Ring<>();
	private int state;
	private Thread owner;

	protected AbstractQueuedSynchronizer() {}

	protected boolean tryAcquire(int amount) { throw new UnsupportedOperationException(); }
	protected boolean tryRelease(int amount) { throw new UnsupportedOperationException(); }
	protected int tryAcquireShared(int amount) { throw new UnsupportedOperationException(); }
	protected boolean tryReleaseShared(int amount) { throw new UnsupportedOperationException(); }
	protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }
	protected final int getState() { return state; }
	protected final void setState(int next) { state = next; }
	protected final Thread getExclusiveOwnerThread() { return owner; }
	protected final void setExclusiveOwnerThread(Thread thread) { owner = thread; }

	protected final boolean compareAndSetState(int expected, int next) {
		if (state != expected) return false;
		state = next;
		return true;
	}

	public final void acquire(int amount) { enter(false, amount, Gate.UNINTERRUPTIBLY); }
	public final void acquireInterruptibly(int amount) { enter(false, amount, Gate.FOREVER); }
	public final boolean tryAcquireNanos(int amount, long nanos) { return enter(false, amount, Math.max(0, nanos)); }
	public final void acquireShared(int amount) { enter(true, amount, Gate.UNINTERRUPTIBLY); }
	public final void acquireSharedInterruptibly(int amount) { enter(true, amount, Gate.FOREVER); }
	public final boolean tryAcquireSharedNanos(int amount, long nanos) { return enter(true, amount, Math.max(0, nanos)); }
	public final boolean release(int amount) { return tryRelease(amount) && wakeFirst(); }
	public final boolean releaseShared(int amount) { return tryReleaseShared(amount) && wakeFirst(); }
	public final int getQueueLength() { return line.size(); }
	public final boolean hasQueuedThreads() { return !line.isEmpty(); }
	public final boolean hasQueuedPredecessors() { return !line.isEmpty() && line.peekFirst() != Thread.currentThread(); }

	private boolean wakeFirst() {
		LockSupport.unpark(line.peekFirst());
		return true;
	}

	private boolean attempt(boolean shared, int amount) { return shared ? tryAcquireShared(amount) >= 0 : tryAcquire(amount); }

	private boolean enter(boolean shared, int amount, long patience) throws InterruptedException {
		if (patience != Gate.UNINTERRUPTIBLY && Thread.interrupted()) throw new InterruptedException();
		return attempt(shared, amount) || waitInLine(shared, amount, patience);
	}

	private boolean waitInLine(boolean shared, int amount, long patience) {
		Thread me = Thread.currentThread();
		boolean acquired = false;
		if (!line.contains(me)) line.add(me);
		try {
			return acquired = parkUntil(() -> line.peekFirst() == me && attempt(shared, amount), patience);
		} finally {
			line.remove(me);
			if (shared || !acquired) wakeFirst();
		}
	}

	private static boolean parkUntil(BooleanSupplier done, long patience) throws InterruptedException {
		long start = patience < 0 ? 0 : System.exactNanos();
		boolean interrupted = false;
		while (!done.getAsBoolean()) {
			long left = patience < 0 ? Gate.FOREVER : Math.max(0, patience - (System.exactNanos() - start));
			if (left == 0) return false;
			LockSupport.parkFor(left);
			interrupted |= Thread.interrupted();
			if (interrupted && patience != Gate.UNINTERRUPTIBLY) throw new InterruptedException();
		}
		if (interrupted) Thread.currentThread().interrupt();
		return true;
	}

	public class ConditionObject implements Condition {
		private final Ring<Thread> waiters = new Ring<>();

		public ConditionObject() {}

		public final void await() { awaitSignal(Gate.FOREVER); }
		public final void awaitUninterruptibly() { awaitSignal(Gate.UNINTERRUPTIBLY); }
		public final boolean await(long time, TimeUnit unit) { return awaitSignal(Gate.patience(time, unit)); }
		public final long awaitNanos(long nanos) { return Gate.timeLeft(nanos, patience -> awaitSignal(patience)); }

		public final void signal() {
			if (!isHeldExclusively()) throw new IllegalMonitorStateException();
			if (!waiters.isEmpty()) line.add(waiters.pollFirst());
		}

		public final void signalAll() {
			do signal();
			while (!waiters.isEmpty());
		}

		private boolean awaitSignal(long patience) {
			if (!isHeldExclusively()) throw new IllegalMonitorStateException();
			Thread me = Thread.currentThread();
			int holds = state;
			waiters.add(me);
			release(holds);
			try {
				return parkUntil(() -> !waiters.contains(me), patience);
			} finally {
				waiters.remove(me);
				waitInLine(false, holds, Gate.UNINTERRUPTIBLY);
			}
		}
	}
}
