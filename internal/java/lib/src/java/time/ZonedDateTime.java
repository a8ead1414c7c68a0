package java.time;

public final class ZonedDateTime extends ClockTime<ZonedDateTime> {
	ZonedDateTime(Duration sinceEpoch) { super(sinceEpoch); }

	public static ZonedDateTime now() { return new ZonedDateTime(present()); }

	ZonedDateTime at(Duration sinceEpoch) { return new ZonedDateTime(sinceEpoch); }

	public Instant toInstant() { return Instant.EPOCH.plus(sinceEpoch); }
	public long toEpochSecond() { return sinceEpoch.getSeconds(); }
	public LocalTime toLocalTime() { return new LocalTime(sinceEpoch); }
	public LocalDateTime toLocalDateTime() { return LocalDateTime.ofInstant(toInstant(), null); }
	public ZonedDateTime plusDays(long days) { return plusHours(24 * days); }
	public String toString() { return toLocalDateTime() + "Z[UTC]"; }
}
