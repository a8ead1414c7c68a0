package java.lang;

public class Object {
	public Object() {}

	public final native Class<?> getClass();
	public native int hashCode();
	public boolean equals(Object other) { return this == other; }
	public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
	protected native Object clone();
	protected void finalize() {}

	public final native void notify();
	public final native void notifyAll();
	public final void wait() { waitNanos(0); }
	public final void wait(long millis, int nanos) { wait(nanos > 0 ? millis + 1 : millis); }

	public final void wait(long millis) {
		waitNanos(Thread.nanosOf(millis));
	}

	private native void waitNanos(long limit);
}
