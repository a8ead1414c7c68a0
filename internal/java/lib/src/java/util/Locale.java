package java.util;

/** Only locales that write numbers alike can be named. */
public final class Locale {
	public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), US = new Locale("en_US"),
		CHINA = new Locale("zh_CN"), CHINESE = new Locale("zh"), KOREA = new Locale("ko_KR"), KOREAN = new Locale("ko");
	private final String tag;

	private Locale(String tag) { this.tag = tag; }

	public static Locale getDefault() { return US; }
	public String toString() { return tag; }

	/** Returns a date pattern, unless it needs words that are only known in English. */
	String checked(String pattern) {
		if (this != ROOT && !tag.startsWith("en") && pattern.matches(".*(MMM|E|a).*")) throw Jdk.unsupported("\"" + pattern + "\", Locale " + tag);
		return pattern;
	}
}
