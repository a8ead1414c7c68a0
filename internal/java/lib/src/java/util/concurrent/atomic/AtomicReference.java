package java.util.concurrent.atomic;

public class AtomicReference<V> implements Serializable {
	private V value;

	public AtomicReference() {}
	public AtomicReference(V initial) { value = initial; }

	public final V get() { return value; }
	public final void set(V next) { value = next; }
	public final void lazySet(V next) { value = next; }
	public String toString() { return String.valueOf(value); }
	public final V getAndUpdate(UnaryOperator<V> function) { return update(function, false); }
	public final V updateAndGet(UnaryOperator<V> function) { return update(function, true); }
	public final V getAndAccumulate(V x, BinaryOperator<V> function) { return update(old -> function.apply(old, x), false); }
	public final V accumulateAndGet(V x, BinaryOperator<V> function) { return update(old -> function.apply(old, x), true); }

	private V update(UnaryOperator<V> function, boolean returnNext) {
		while (true) {
			V old = value, next = function.apply(old);
			if (compareAndSet(old, next)) return returnNext ? next : old;
		}
	}

	public final V getAndSet(V next) {
		V old = value;
		value = next;
		return old;
	}

	public final boolean compareAndSet(V expected, V next) {
		if (value != expected) return false;
		value = next;
		return true;
	}
}
