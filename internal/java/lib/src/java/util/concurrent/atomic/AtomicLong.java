package java.util.concurrent.atomic;

public class AtomicLong extends Number {
	private long value;

	public AtomicLong() {}
	public AtomicLong(long initial) { value = initial; }

	public final long get() { return value; }
	public final void set(long next) { value = next; }
	public final void lazySet(long next) { value = next; }
	public String toString() { return String.valueOf(value); }
	public final long addAndGet(long delta) { return value += delta; }
	public final long getAndAdd(long delta) { return getAndSet(value + delta); }
	public final long incrementAndGet() { return ++value; }
	public final long decrementAndGet() { return --value; }
	public final long getAndIncrement() { return value++; }
	public final long getAndDecrement() { return value--; }
	public int intValue() { return (int) value; }
	public long longValue() { return value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public final long getAndUpdate(LongUnaryOperator function) { return update(function, false); }
	public final long updateAndGet(LongUnaryOperator function) { return update(function, true); }
	public final long getAndAccumulate(long x, LongBinaryOperator function) { return update(old -> function.applyAsLong(old, x), false); }
	public final long accumulateAndGet(long x, LongBinaryOperator function) { return update(old -> function.applyAsLong(old, x), true); }

	private long update(LongUnaryOperator function, boolean returnNext) {
		while (true) {
			long old = value, next = function.applyAsLong(old);
			if (compareAndSet(old, next)) return returnNext ? next : old;
		}
	}

	public final long getAndSet(long next) {
		long old = value;
		value = next;
		return old;
	}

	public final boolean compareAndSet(long expected, long next) {
		if (value != expected) return false;
		value = next;
		return true;
	}
}
