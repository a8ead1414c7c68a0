package java.util.concurrent.locks;

public final class LockSupport {
	private LockSupport() {}

	public static void park() { parkFor(Gate.FOREVER); }
	public static void park(Object blocker) { park(); }
	public static void parkNanos(long nanos) { if (nanos > 0) parkFor(nanos); }
	public static void parkNanos(Object blocker, long nanos) { parkNanos(nanos); }
	public static void parkUntil(long millis) { parkFor(Gate.patience(millis - System.currentTimeMillis(), TimeUnit.MILLISECONDS)); }
	public static void unpark(Thread thread) { if (thread != null) givePermit(thread); }

	private static native void parkFor(long patience);
	private static native void givePermit(Thread thread);
}
