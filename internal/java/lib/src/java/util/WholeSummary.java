package java.util;

/** What the statistics of ints and of longs share. */
abstract class WholeSummary {
	private long count, sum;
	long least, greatest;

	WholeSummary(long largestValue) {
		least = largestValue;
		greatest = ~largestValue;
	}

	final void include(long value) {
		count++;
		sum += value;
		least = Math.min(least, value);
		greatest = Math.max(greatest, value);
	}

	public final long getCount() { return count; }
	public final long getSum() { return sum; }
	public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }

	public String toString() {
		return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}", getClass().getSimpleName(), count, sum, least, getAverage(), greatest);
	}
}
