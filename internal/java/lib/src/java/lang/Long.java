package java.lang;

public final class Long extends Number implements Comparable<Long> {
	public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
	public static final int SIZE = 64, BYTES = 8;

	private static Long[] cache;
	private final long value;

	public Long(long value) { this.value = value; }
	public Long(String text) { this(parseLong(text)); }

	public static Long valueOf(long value) {
		if (value < -128 || value > 127) return new Long(value);
		if (cache == null) cache = new Long[256];
		Long box = cache[(int) value + 128];
		return box != null ? box : (cache[(int) value + 128] = new Long(value));
	}

	public static Long valueOf(String text) { return valueOf(parseLong(text)); }
	public static String toString(long value) { return "" + value; }
	public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
	public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
	public static long sum(long a, long b) { return a + b; }
	public static long max(long a, long b) { return Math.max(a, b); }
	public static long min(long a, long b) { return Math.min(a, b); }
	public static int signum(long value) { return compare(value, 0); }
	public static long parseLong(String text) { return parseLong(text, 10); }
	public static long parseLong(String text, int radix) { return parse(text, radix, 64); }
	public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
	public static String toOctalString(long value) { return toUnsignedString(value, 8); }
	public static String toHexString(long value) { return toUnsignedString(value, 16); }
	public static String toString(long value, int radix) { return value < 0 ? "-" + toUnsignedString(-value, radix) : toUnsignedString(value, radix); }
	public static native String toUnsignedString(long value, int radix);
	public static native int bitCount(long value);
	public static native int numberOfLeadingZeros(long value);
	public static int numberOfTrailingZeros(long value) { return bitCount(~value & value - 1); }
	static native long parse(String text, int radix, int bits);

	static long parseNarrow(String text, int max) {
		int value = Integer.parseInt(text);
		if (value > max || value < ~max) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:10");
		return value;
	}

	public int intValue() { return (int) value; }
	public long longValue() { return value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public int compareTo(Long other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Long box && value == box.value; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
