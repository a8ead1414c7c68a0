package java.util;

/** Only locales that format alike can be named. */
public final class Locale {
	public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), US = new Locale("en_US");
	private final String tag;

	private Locale(String tag) { this.tag = tag; }

	public static Locale getDefault() { return US; }
	public String toString() { return tag; }
}
