package java.util;

public class Date implements Comparable<Date>, Serializable {
	static final String PATTERN = "EEE MMM dd HH:mm:ss z yyyy";
	private long millis;

	public Date() { this(System.currentTimeMillis()); }
	public Date(long millis) { this.millis = millis; }

	public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }

	final Civil civil() { return new Civil(Duration.ofMillis(millis)); }

	public long getTime() { return millis; }
	public void setTime(long millis) { this.millis = millis; }
	public int getHours() { return civil().hour; }
	public int getMinutes() { return civil().minute; }
	public int getSeconds() { return civil().second; }
	public boolean before(Date other) { return millis < other.millis; }
	public boolean after(Date other) { return millis > other.millis; }
	public Instant toInstant() { return Instant.ofEpochMilli(millis); }
	public int compareTo(Date other) { return Long.compare(millis, other.millis); }
	public boolean equals(Object other) { return other instanceof Date date && millis == date.millis; }
	public int hashCode() { return Long.hashCode(millis); }
	public String toString() { return DatePattern.format(PATTERN, civil(), false); }
}
