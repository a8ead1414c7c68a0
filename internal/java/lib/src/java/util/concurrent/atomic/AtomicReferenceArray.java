package java.util.concurrent.atomic;

public class AtomicReferenceArray<E> implements Serializable {
	private final Object[] values;

	public AtomicReferenceArray(int length) { values = new Object[length]; }
	public AtomicReferenceArray(E[] initial) { values = Arrays.asList(initial).toArray(); }

	public final int length() { return values.length; }
	public final E get(int i) { return (E) values[i]; }
	public final void set(int i, E next) { values[i] = next; }
	public final E getAndSet(int i, E next) { return (E) Arrays.asList(values).set(i, next); }
	public String toString() { return Arrays.toString(values); }

	public final boolean compareAndSet(int i, E expected, E next) {
		if (values[i] != expected) return false;
		values[i] = next;
		return true;
	}
}
