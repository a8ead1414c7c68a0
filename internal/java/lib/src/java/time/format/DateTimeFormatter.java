package java.time.format;

public final class DateTimeFormatter {
	public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("yyyy-MM-dd"), ISO_DATE = ofPattern("yyyy-MM-dd"),
		ISO_LOCAL_TIME = iso("HH:mm:ss"), ISO_TIME = iso("HH:mm:ss"),
		ISO_LOCAL_DATE_TIME = iso("yyyy-MM-dd'T'HH:mm:ss"), ISO_DATE_TIME = iso("yyyy-MM-dd'T'HH:mm:ss");
	private static final String DATE_LETTERS = "yMdED", TIME_LETTERS = "HhmsSa",
		FIELDS = "YearOfEra MonthOfYear DayOfMonth DayOfWeek DayOfYear HourOfDay ClockHourOfAmPm MinuteOfHour SecondOfMinute NanoOfSecond AmPmOfDay";

	private final String pattern;
	private final boolean withFraction, withZone;

	private DateTimeFormatter(String pattern, boolean withFraction, boolean withZone) {
		this.pattern = pattern;
		this.withFraction = withFraction;
		this.withZone = withZone;
	}

	private static DateTimeFormatter iso(String pattern) { return new DateTimeFormatter(pattern, true, false); }
	public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern, false, false); }
	public static DateTimeFormatter ofPattern(String pattern, Locale locale) { return ofPattern(locale.checked(pattern)); }

	public DateTimeFormatter withZone(ZoneId zone) { return new DateTimeFormatter(pattern, withFraction, true); }

	public String format(Temporal time) {
		String lacking = time instanceof LocalDate ? TIME_LETTERS : time instanceof LocalTime ? DATE_LETTERS
			: time instanceof Instant && !withZone ? DATE_LETTERS + "Hhmsa" : "";
		DatePattern.scan(pattern, field -> {
			if (lacking.indexOf(field.charAt(0)) < 0) return;
			throw new UnsupportedTemporalTypeException("Unsupported field: " + FIELDS.split(" ")[(DATE_LETTERS + TIME_LETTERS).indexOf(field.charAt(0))]);
		}, literal -> {});
		Civil civil = ((Moment<?>) time).civil();
		String fraction = withFraction ? ("." + Jdk.zeroPadded(civil.nano, 9)).replaceAll("\\.?0*$", "") : "";
		String zone = !(time instanceof ZonedDateTime) ? "" : this == ISO_DATE_TIME ? "Z[UTC]" : this == ISO_DATE || this == ISO_TIME ? "Z" : "";
		return DatePattern.format(pattern, civil, true) + fraction + zone;
	}
}
