package java.nio.charset;

/** Only UTF-8 can be named. */
public final class Charset {
	Charset() {}

	public String name() { return "UTF-8"; }
	public String toString() { return name(); }
}
