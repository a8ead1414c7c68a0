package java.util;

public class LongSummaryStatistics extends WholeSummary implements LongConsumer {
	public LongSummaryStatistics() { super(Long.MAX_VALUE); }

	public void accept(long value) { include(value); }
	public final long getMin() { return least; }
	public final long getMax() { return greatest; }
}
