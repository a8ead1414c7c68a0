package java.time;

public final class Duration implements Comparable<Duration>, Serializable {
	static final long BILLION = 1_000_000_000;
	public static final Duration ZERO = new Duration(0, 0);

	private final long seconds;
	private final int nanos;

	private Duration(long seconds, long nanos) {
		this.seconds = seconds + Math.floorDiv(nanos, BILLION);
		this.nanos = (int) Math.floorMod(nanos, BILLION);
	}

	public static Duration ofDays(long days) { return ofHours(24 * days); }
	public static Duration ofHours(long hours) { return ofMinutes(60 * hours); }
	public static Duration ofMinutes(long minutes) { return ofSeconds(60 * minutes); }
	public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }
	public static Duration ofSeconds(long seconds, long nanos) { return new Duration(seconds, nanos); }
	public static Duration ofMillis(long millis) { return new Duration(millis / 1000, millis % 1000 * 1_000_000); }
	public static Duration ofNanos(long nanos) { return new Duration(0, nanos); }
	public static Duration of(long amount, TemporalUnit unit) { return unit.getDuration().multipliedBy(amount); }
	static Duration span(Temporal start, Temporal end) { return ((Moment<?>) end).sinceEpoch.minus(((Moment<?>) start).sinceEpoch); }

	public static Duration between(Temporal start, Temporal end) {
		if (start instanceof LocalDate) throw new UnsupportedTemporalTypeException("Unsupported unit: Seconds");
		return span(start, end);
	}


	public long getSeconds() { return seconds; }
	public int getNano() { return nanos; }
	public long toDays() { return seconds / 86_400; }
	public long toHours() { return seconds / 3600; }
	public long toMinutes() { return seconds / 60; }
	@Since(9) public long toSeconds() { return seconds; }
	public long toMillis() { return count(1_000_000); }
	public long toNanos() { return count(1); }
	@Since(9) public int toHoursPart() { return (int) (toHours() % 24); }
	@Since(9) public int toMinutesPart() { return (int) (toMinutes() % 60); }
	@Since(9) public int toSecondsPart() { return (int) (seconds % 60); }
	@Since(9) public int toMillisPart() { return nanos / 1_000_000; }
	public boolean isZero() { return seconds == 0 && nanos == 0; }
	public boolean isNegative() { return seconds < 0; }
	@Since(18) public boolean isPositive() { return !isZero() && !isNegative(); }
	public Duration plus(Duration other) { return new Duration(seconds + other.seconds, nanos + other.nanos); }
	public Duration minus(Duration other) { return plus(other.negated()); }
	public Duration plus(long amount, TemporalUnit unit) { return plus(of(amount, unit)); }
	public Duration plusHours(long hours) { return plus(ofHours(hours)); }
	public Duration plusMinutes(long minutes) { return plus(ofMinutes(minutes)); }
	public Duration plusSeconds(long seconds) { return plus(ofSeconds(seconds)); }
	public Duration plusMillis(long millis) { return plus(ofMillis(millis)); }
	public Duration plusNanos(long nanos) { return plus(ofNanos(nanos)); }
	public Duration minusSeconds(long seconds) { return plusSeconds(-seconds); }
	public Duration minusMillis(long millis) { return plusMillis(-millis); }
	public Duration negated() { return new Duration(-seconds, -nanos); }
	public Duration abs() { return isNegative() ? negated() : this; }
	public Duration multipliedBy(long factor) { return new Duration(seconds * factor + factor / BILLION * nanos, factor % BILLION * nanos); }
	public Duration dividedBy(long divisor) { return ofNanos(toNanos() / divisor); }
	public int compareTo(Duration other) { return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos; }
	public boolean equals(Object other) { return other instanceof Duration duration && compareTo(duration) == 0; }
	public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

	/** Counts whole units, rounding towards zero. */
	long count(long unitNanos) {
		if (isNegative()) return -negated().count(unitNanos);
		return unitNanos >= BILLION ? seconds / (unitNanos / BILLION) : Math.addExact(Math.multiplyExact(seconds, BILLION / unitNanos), nanos / unitNanos);
	}

	public String toString() {
		Duration size = abs();
		String sign = isNegative() ? "-" : "", text = "PT", fraction = "." + Jdk.zeroPadded(size.nanos, 9);
		while (fraction.endsWith("0") || fraction.equals(".")) fraction = fraction.substring(0, fraction.length() - 1);
		if (size.toHours() != 0) text += sign + size.toHours() + "H";
		if (size.toMinutesPart() != 0) text += sign + size.toMinutesPart() + "M";
		return size.toSecondsPart() != 0 || nanos != 0 || isZero() ? text + sign + size.toSecondsPart() + fraction + "S" : text;
	}
}
