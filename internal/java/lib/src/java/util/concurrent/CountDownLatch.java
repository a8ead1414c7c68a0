package java.util.concurrent;

public class CountDownLatch {
	private final Gate gate;

	public CountDownLatch(int count) {
		if (count < 0) throw new IllegalArgumentException("count < 0");
		gate = new Gate(count, false);
	}

	public void await() { gate.awaitLatch(Gate.FOREVER); }
	public boolean await(long time, TimeUnit unit) { return gate.awaitLatch(Gate.patience(time, unit)); }
	public void countDown() { gate.lowerCount(); }
	public long getCount() { return gate.gateCount(); }
	public String toString() { return super.toString() + "[Count = " + getCount() + "]"; }
}
