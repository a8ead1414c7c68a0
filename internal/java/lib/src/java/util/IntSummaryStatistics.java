package java.util;

public class IntSummaryStatistics extends WholeSummary implements IntConsumer {
	public IntSummaryStatistics() { super(Integer.MAX_VALUE); }

	public void accept(int value) { include(value); }
	public final int getMin() { return (int) least; }
	public final int getMax() { return (int) greatest; }
}
