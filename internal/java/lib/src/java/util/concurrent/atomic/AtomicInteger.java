package java.util.concurrent.atomic;

public class AtomicInteger extends Number {
	private int value;

	public AtomicInteger() {}
	public AtomicInteger(int initial) { value = initial; }

	public final int get() { return value; }
	public final void set(int next) { value = next; }
	public final void lazySet(int next) { value = next; }
	public String toString() { return String.valueOf(value); }
	public final int addAndGet(int delta) { return value += delta; }
	public final int getAndAdd(int delta) { return getAndSet(value + delta); }
	public final int incrementAndGet() { return ++value; }
	public final int decrementAndGet() { return --value; }
	public final int getAndIncrement() { return value++; }
	public final int getAndDecrement() { return value--; }
	public int intValue() { return value; }
	public long longValue() { return value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public final int getAndUpdate(IntUnaryOperator function) { return update(function, false); }
	public final int updateAndGet(IntUnaryOperator function) { return update(function, true); }
	public final int getAndAccumulate(int x, IntBinaryOperator function) { return update(old -> function.applyAsInt(old, x), false); }
	public final int accumulateAndGet(int x, IntBinaryOperator function) { return update(old -> function.applyAsInt(old, x), true); }

	private int update(IntUnaryOperator function, boolean returnNext) {
		while (true) {
			int old = value, next = function.applyAsInt(old);
			if (compareAndSet(old, next)) return returnNext ? next : old;
		}
	}

	public final int getAndSet(int next) {
		int old = value;
		value = next;
		return old;
	}

	public final boolean compareAndSet(int expected, int next) {
		if (value != expected) return false;
		value = next;
		return true;
	}
}
