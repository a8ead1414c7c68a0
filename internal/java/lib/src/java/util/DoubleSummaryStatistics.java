package java.util;

public class DoubleSummaryStatistics implements DoubleConsumer {
	private long count;
	private double sum, error;
	private double min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

	public DoubleSummaryStatistics() {}

	public void accept(double value) {
		// Kahan's summation, as the JDK uses: the error of each addition is carried into the next.
		double corrected = value - error, total = sum + corrected;
		error = Double.isFinite(total) ? total - sum - corrected : 0;
		sum = total;
		count++;
		min = Math.min(min, value);
		max = Math.max(max, value);
	}

	public final long getCount() { return count; }
	public final double getSum() { return System.jdk() > 8 ? sum - error : sum + error; }
	public final double getMin() { return min; }
	public final double getMax() { return max; }
	public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

	public String toString() {
		return String.format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, getSum(), min, getAverage(), max);
	}
}
