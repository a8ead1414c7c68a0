package java.text;

public abstract class DateFormat {
	DateFormat() {}

	public static DateFormat getInstance() { return new SimpleDateFormat(); }
	public static DateFormat getDateInstance() { return new SimpleDateFormat("MMM d, yyyy"); }
	public static DateFormat getTimeInstance() { return new SimpleDateFormat("h:mm:ss" + meridiem()); }
	public static DateFormat getDateTimeInstance() { return new SimpleDateFormat("MMM d, yyyy" + thenTime("h:mm:ss")); }

	static String meridiem() { return System.jdk() < 20 ? " a" : "\u202fa"; }
	static String thenTime(String time) { return (System.jdk() == 8 ? " " : ", ") + time + meridiem(); }

	public abstract String format(Date date);
	public abstract Date parse(String text);

	public final String format(Object value) {
		if (value instanceof Number millis) return format(new Date(millis.longValue()));
		if (value instanceof Date date) return format(date);
		throw new IllegalArgumentException("Cannot format given Object as a Date");
	}
}
