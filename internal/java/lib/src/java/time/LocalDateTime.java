package java.time;

public final class LocalDateTime extends ClockTime<LocalDateTime> {
	private LocalDateTime(Duration sinceEpoch) { super(sinceEpoch); }

	public static LocalDateTime now() { return new LocalDateTime(present()); }
	public static LocalDateTime ofInstant(Instant instant, ZoneId zone) { return new LocalDateTime(instant.sinceEpoch); }
	public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date.sinceEpoch.plus(time.sinceEpoch)); }
	public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }
	public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) { return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second)); }

	LocalDateTime at(Duration sinceEpoch) { return new LocalDateTime(sinceEpoch); }

	public LocalDate toLocalDate() { return new LocalDate(sinceEpoch); }
	public LocalTime toLocalTime() { return new LocalTime(sinceEpoch); }
	public int getYear() { return civil().year; }
	public int getMonthValue() { return civil().month; }
	public int getDayOfMonth() { return civil().day; }
	public DayOfWeek getDayOfWeek() { return civil().dayOfWeek(); }
	public LocalDateTime with(DayOfWeek day) { return plusDays(day.getValue() - getDayOfWeek().getValue()); }
	public LocalDateTime plusDays(long days) { return plusHours(24 * days); }
	public LocalDateTime minusDays(long days) { return plusDays(-days); }
	public LocalDateTime plusWeeks(long weeks) { return plusDays(7 * weeks); }
	public ZonedDateTime atZone(ZoneId zone) { return new ZonedDateTime(sinceEpoch); }
	public String toString() { return toLocalDate() + "T" + toLocalTime(); }
}
