package java.util.concurrent.atomic;

public class AtomicStampedReference<V> {
	private V reference;
	private int stamp;

	public AtomicStampedReference(V reference, int stamp) { set(reference, stamp); }

	public V getReference() { return reference; }
	public int getStamp() { return stamp; }
	public boolean attemptStamp(V expected, int next) { return compareAndSet(expected, expected, stamp, next); }

	public V get(int[] stampHolder) {
		stampHolder[0] = stamp;
		return reference;
	}

	public void set(V reference, int stamp) {
		this.reference = reference;
		this.stamp = stamp;
	}

	public boolean compareAndSet(V expected, V next, int expectedStamp, int nextStamp) {
		if (reference != expected || stamp != expectedStamp) return false;
		set(next, nextStamp);
		return true;
	}
}
