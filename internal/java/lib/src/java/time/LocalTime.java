package java.time;

public final class LocalTime extends ClockTime<LocalTime> {
	public static final LocalTime MIDNIGHT = new LocalTime(Duration.ZERO), NOON = of(12, 0);

	LocalTime(Duration sinceEpoch) { super(Duration.ofNanos(new Civil(sinceEpoch).nanoOfDay)); }

	public static LocalTime now() { return new LocalTime(present()); }
	public static LocalTime of(int hour, int minute) { return of(hour, minute, 0, 0); }
	public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }
	public static LocalTime of(int hour, int minute, int second, int nano) { return MIDNIGHT.withHour(hour).withMinute(minute).withSecond(second).withNano(nano); }

	LocalTime at(Duration sinceEpoch) { return new LocalTime(sinceEpoch); }

	public int toSecondOfDay() { return (int) sinceEpoch.getSeconds(); }
	public long toNanoOfDay() { return sinceEpoch.toNanos(); }
	public String toString() { return civil().isoTime(false); }
}
