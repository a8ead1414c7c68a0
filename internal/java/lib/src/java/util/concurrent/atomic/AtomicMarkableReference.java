package java.util.concurrent.atomic;

public class AtomicMarkableReference<V> {
	private final AtomicStampedReference<V> stamped = new AtomicStampedReference<>(null, 0);

	public AtomicMarkableReference(V reference, boolean mark) { set(reference, mark); }

	public V getReference() { return stamped.getReference(); }
	public boolean isMarked() { return stamped.getStamp() == 1; }
	public void set(V reference, boolean mark) { stamped.set(reference, mark ? 1 : 0); }
	public boolean attemptMark(V expected, boolean mark) { return compareAndSet(expected, expected, isMarked(), mark); }
	public boolean compareAndSet(V expected, V next, boolean expectedMark, boolean nextMark) { return stamped.compareAndSet(expected, next, expectedMark ? 1 : 0, nextMark ? 1 : 0); }
}
