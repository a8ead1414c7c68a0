package java.text;

public abstract class DateFormat {
	DateFormat() {}

	public abstract String format(Date date);
	public abstract Date parse(String text);

	public final String format(Object value) {
		if (value instanceof Number millis) return format(new Date(millis.longValue()));
		if (value instanceof Date date) return format(date);
		throw new IllegalArgumentException("Cannot format given Object as a Date");
	}
}
