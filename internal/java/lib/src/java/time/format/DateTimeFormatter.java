package java.time.format;

public final class DateTimeFormatter {
	public static final DateTimeFormatter ISO_LOCAL_DATE = ofPattern("yyyy-MM-dd"), ISO_DATE = ISO_LOCAL_DATE,
		ISO_LOCAL_TIME = new DateTimeFormatter("HH:mm:ss", true), ISO_TIME = ISO_LOCAL_TIME,
		ISO_LOCAL_DATE_TIME = new DateTimeFormatter("yyyy-MM-dd'T'HH:mm:ss", true), ISO_DATE_TIME = ISO_LOCAL_DATE_TIME;

	private final String pattern;
	private final boolean withFraction;

	private DateTimeFormatter(String pattern, boolean withFraction) {
		this.pattern = pattern;
		this.withFraction = withFraction;
	}

	public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern, false); }
	public static DateTimeFormatter ofPattern(String pattern, Locale locale) { return ofPattern(locale.checked(pattern)); }

	public DateTimeFormatter withZone(ZoneId zone) { return this; }

	public String format(Temporal time) {
		Civil civil = ((Moment<?>) time).civil();
		String fraction = withFraction ? ("." + Jdk.zeroPadded(civil.nano, 9)).replaceAll("\\.?0*$", "") : "";
		return DatePattern.format(pattern, civil, true) + fraction;
	}
}
