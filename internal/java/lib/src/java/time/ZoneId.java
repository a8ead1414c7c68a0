package java.time;

/** The virtual clock runs in UTC, and no other zone can be named. */
public final class ZoneId {
	private ZoneId() {}

	public static ZoneId systemDefault() { return new ZoneId(); }
	public String toString() { return "UTC"; }
}
