package java.util.concurrent.atomic;

public class AtomicLongArray implements Serializable {
	private final long[] values;

	public AtomicLongArray(int length) { values = new long[length]; }
	public AtomicLongArray(long[] initial) { values = initial.clone(); }

	public final int length() { return values.length; }
	public final long get(int i) { return values[i]; }
	public final void set(int i, long next) { values[i] = next; }
	public final long addAndGet(int i, long delta) { return values[i] += delta; }
	public final long getAndAdd(int i, long delta) { return addAndGet(i, delta) - delta; }
	public final long getAndSet(int i, long next) { return getAndAdd(i, next - values[i]); }
	public final long incrementAndGet(int i) { return ++values[i]; }
	public final long decrementAndGet(int i) { return --values[i]; }
	public final long getAndIncrement(int i) { return values[i]++; }
	public final long getAndDecrement(int i) { return values[i]--; }
	public String toString() { return Arrays.toString(values); }

	public final boolean compareAndSet(int i, long expected, long next) {
		if (values[i] != expected) return false;
		values[i] = next;
		return true;
	}
}
