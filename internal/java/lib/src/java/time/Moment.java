package java.time;

/** What the points in time share. M is the class that the methods take and return. */
abstract class Moment<M extends Moment<M>> implements Temporal, Comparable<M>, Serializable {
	final Duration sinceEpoch;

	Moment(Duration sinceEpoch) { this.sinceEpoch = sinceEpoch; }

	static Duration present() { return Duration.ofMillis(System.currentTimeMillis()); }

	abstract M at(Duration sinceEpoch);

	final Civil civil() { return new Civil(sinceEpoch); }

	public M plus(Duration amount) { return at(sinceEpoch.plus(amount)); }
	public M minus(Duration amount) { return at(sinceEpoch.minus(amount)); }
	public M plus(long amount, TemporalUnit unit) { return plus(Duration.of(amount, unit)); }
	public M minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }
	public M plusSeconds(long seconds) { return plus(Duration.ofSeconds(seconds)); }
	public M minusSeconds(long seconds) { return plusSeconds(-seconds); }
	public M plusNanos(long nanos) { return plus(Duration.ofNanos(nanos)); }
	public M truncatedTo(TemporalUnit unit) { return plusNanos(-(civil().nanoOfDay % unit.getDuration().toNanos())); }
	public long until(Temporal end, TemporalUnit unit) { return ((ChronoUnit) unit).between(this, end); }
	public int getNano() { return sinceEpoch.getNano(); }
	public boolean isBefore(M other) { return compareTo(other) < 0; }
	public boolean isAfter(M other) { return compareTo(other) > 0; }
	public int compareTo(M other) { return Integer.signum(sinceEpoch.compareTo(other.sinceEpoch)); }
	public boolean equals(Object other) { return other instanceof Moment<?> moment && getClass() == moment.getClass() && sinceEpoch.equals(moment.sinceEpoch); }
	public int hashCode() { return sinceEpoch.hashCode(); }
}
