package java.util;

public abstract class TimerTask implements Runnable {
	long due, period;
	boolean fixedRate, scheduled, over;

	protected TimerTask() {}

	public long scheduledExecutionTime() { return due - period; }

	public boolean cancel() {
		boolean prevented = scheduled && !over;
		over = true;
		return prevented;
	}
}
