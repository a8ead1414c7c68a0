package java.time.temporal;

public enum ChronoUnit implements TemporalUnit {
	NANOS(1), MICROS(1_000), MILLIS(1_000_000), SECONDS(1_000_000_000), MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L),
	HALF_DAYS(43_200_000_000_000L), DAYS(86_400_000_000_000L), WEEKS(604_800_000_000_000L);

	private final long nanos;

	ChronoUnit(long nanos) { this.nanos = nanos; }

	public Duration getDuration() { return Duration.ofNanos(nanos); }
	public long between(Temporal start, Temporal end) { return Duration.span(start, end).count(nanos); }
	public String toString() { return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase(); }
}
