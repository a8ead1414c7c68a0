package java.util.concurrent.atomic;

public class LongAdder extends Number {
	private long sum;

	public LongAdder() {}

	public void add(long delta) { sum += delta; }
	public void increment() { sum++; }
	public void decrement() { sum--; }
	public void reset() { sum = 0; }
	public long sum() { return sum; }
	public int intValue() { return (int) sum; }
	public long longValue() { return sum; }
	public float floatValue() { return sum; }
	public double doubleValue() { return sum; }
	public String toString() { return Long.toString(sum); }

	public long sumThenReset() {
		long total = sum;
		sum = 0;
		return total;
	}
}
