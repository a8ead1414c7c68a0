package java.util.concurrent.atomic;

public class AtomicIntegerArray implements Serializable {
	private final int[] values;

	public AtomicIntegerArray(int length) { values = new int[length]; }
	public AtomicIntegerArray(int[] initial) { values = initial.clone(); }

	public final int length() { return values.length; }
	public final int get(int i) { return values[i]; }
	public final void set(int i, int next) { values[i] = next; }
	public final int addAndGet(int i, int delta) { return values[i] += delta; }
	public final int getAndAdd(int i, int delta) { return addAndGet(i, delta) - delta; }
	public final int getAndSet(int i, int next) { return getAndAdd(i, next - values[i]); }
	public final int incrementAndGet(int i) { return ++values[i]; }
	public final int decrementAndGet(int i) { return --values[i]; }
	public final int getAndIncrement(int i) { return values[i]++; }
	public final int getAndDecrement(int i) { return values[i]--; }
	public String toString() { return Arrays.toString(values); }

	public final boolean compareAndSet(int i, int expected, int next) {
		if (values[i] != expected) return false;
		values[i] = next;
		return true;
	}
}
