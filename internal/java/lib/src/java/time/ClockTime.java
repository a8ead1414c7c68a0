package java.time;

/** What LocalTime and LocalDateTime share. */
abstract class ClockTime<M extends Moment<M>> extends Moment<M> {
	ClockTime(Duration sinceEpoch) { super(sinceEpoch); }

	public int getHour() { return civil().hour; }
	public int getMinute() { return civil().minute; }
	public int getSecond() { return civil().second; }
	public M plusHours(long hours) { return plusMinutes(60 * hours); }
	public M plusMinutes(long minutes) { return plusSeconds(60 * minutes); }
	public M minusHours(long hours) { return plusHours(-hours); }
	public M minusMinutes(long minutes) { return plusMinutes(-minutes); }
	public M withHour(int hour) { return plusHours(Civil.checked("HourOfDay", hour, 0, 23) - getHour()); }
	public M withMinute(int minute) { return plusMinutes(Civil.checked("MinuteOfHour", minute, 0, 59) - getMinute()); }
	public M withSecond(int second) { return plusSeconds(Civil.checked("SecondOfMinute", second, 0, 59) - getSecond()); }
	public M withNano(int nano) { return plusNanos(Civil.checked("NanoOfSecond", nano, 0, 999_999_999) - getNano()); }
	public String format(DateTimeFormatter formatter) { return formatter.format(this); }
}
