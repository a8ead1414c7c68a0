package java.util.concurrent;

/** It has no fields, so that the machine can make each constant when it is first used. */
public enum TimeUnit {
	NANOSECONDS, MICROSECONDS, MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS;

	/** Saturates. */
	public native long toNanos(long duration);

	public long toMicros(long duration) { return rescale(duration, 1_000L); }
	public long toMillis(long duration) { return rescale(duration, 1_000_000L); }
	public long toSeconds(long duration) { return rescale(duration, 1_000_000_000L); }
	public long toMinutes(long duration) { return rescale(duration, 60_000_000_000L); }
	public long toHours(long duration) { return rescale(duration, 3_600_000_000_000L); }
	public long toDays(long duration) { return rescale(duration, 86_400_000_000_000L); }
	public long convert(long duration, TimeUnit from) { return from.rescale(duration, toNanos(1)); }
	@Since(11) public long convert(Duration duration) { return duration.toNanos() / toNanos(1); }

	private long rescale(long duration, long targetNanos) {
		long ownNanos = toNanos(1);
		if (ownNanos <= targetNanos) return duration / (targetNanos / ownNanos);
		long factor = ownNanos / targetNanos, most = Long.MAX_VALUE / factor;
		return duration > most ? Long.MAX_VALUE : duration < -most ? Long.MIN_VALUE : duration * factor;
	}

	public void sleep(long timeout) throws InterruptedException {
		long nanos = toNanos(timeout);
		if (nanos > 0) Thread.sleep(nanos / 1_000_000, (int) (nanos % 1_000_000));
	}

	public void timedJoin(Thread thread, long timeout) throws InterruptedException {
		long nanos = toNanos(timeout);
		if (nanos > 0) thread.join(nanos / 1_000_000, (int) (nanos % 1_000_000));
	}

	public void timedWait(Object monitor, long timeout) throws InterruptedException {
		long nanos = toNanos(timeout);
		if (nanos > 0) monitor.wait(nanos / 1_000_000, (int) (nanos % 1_000_000));
	}
}
