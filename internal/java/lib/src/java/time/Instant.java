package java.time;

public final class Instant extends Moment<Instant> {
	public static final Instant EPOCH = new Instant(Duration.ZERO);

	private Instant(Duration sinceEpoch) { super(sinceEpoch); }

	public static Instant now() { return new Instant(present()); }
	public static Instant ofEpochMilli(long millis) { return new Instant(Duration.ofMillis(millis)); }
	public static Instant ofEpochSecond(long seconds) { return new Instant(Duration.ofSeconds(seconds)); }

	Instant at(Duration sinceEpoch) { return new Instant(sinceEpoch); }

	public long toEpochMilli() { return sinceEpoch.toMillis(); }
	public long getEpochSecond() { return sinceEpoch.getSeconds(); }
	public Instant plusMillis(long millis) { return plus(Duration.ofMillis(millis)); }
	public Instant minusMillis(long millis) { return plusMillis(-millis); }
	public ZonedDateTime atZone(ZoneId zone) { return new ZonedDateTime(sinceEpoch); }
	public String toString() { return civil().isoDate() + "T" + civil().isoTime(true) + "Z"; }
}
