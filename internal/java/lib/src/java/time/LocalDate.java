package java.time;

public final class LocalDate extends Moment<LocalDate> {
	LocalDate(Duration sinceEpoch) { super(Duration.ofDays(new Civil(sinceEpoch).epochDay)); }

	public static LocalDate now() { return new LocalDate(present()); }

	public static LocalDate of(int year, int month, int day) {
		LocalDate date = new LocalDate(Civil.of(year, Civil.checked("MonthOfYear", month, 1, 12), day, 0, 0, 0, 0));
		if (date.getDayOfMonth() == day) return date;
		if (day < 1 || day > 31) throw new DateTimeException("Invalid value for DayOfMonth (valid values 1 - 28/31): " + day);
		throw new DateTimeException(day == 29 ? "Invalid date 'February 29' as '" + year + "' is not a leap year" : "Invalid date '" + Month.of(month) + " " + day + "'");
	}

	LocalDate at(Duration sinceEpoch) { return new LocalDate(sinceEpoch); }

	public int getYear() { return civil().year; }
	public int getMonthValue() { return civil().month; }
	public Month getMonth() { return Month.of(getMonthValue()); }
	public int getDayOfMonth() { return civil().day; }
	public int getDayOfYear() { return civil().dayOfYear(); }
	public DayOfWeek getDayOfWeek() { return civil().dayOfWeek(); }
	public long toEpochDay() { return civil().epochDay; }
	public LocalDate plusDays(long days) { return plus(Duration.ofDays(days)); }
	public LocalDate minusDays(long days) { return plusDays(-days); }
	public LocalDate plusWeeks(long weeks) { return plusDays(7 * weeks); }
	public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }
	public LocalDateTime atTime(int hour, int minute) { return atTime(LocalTime.of(hour, minute)); }
	public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
	public String format(DateTimeFormatter formatter) { return formatter.format(this); }
	public String toString() { return civil().isoDate(); }
}
