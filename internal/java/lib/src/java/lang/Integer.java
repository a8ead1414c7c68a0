package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
	public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff, SIZE = 32, BYTES = 4;

	private static Integer[] cache;
	private final int value;

	public Integer(int value) { this.value = value; }
	public Integer(String text) { this(parseInt(text)); }

	public static Integer valueOf(int value) {
		if (value < -128 || value > 127) return new Integer(value);
		if (cache == null) cache = new Integer[256];
		Integer box = cache[value + 128];
		return box != null ? box : (cache[value + 128] = new Integer(value));
	}

	public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
	public static String toString(int value) { return "" + value; }
	public static int hashCode(int value) { return value; }
	public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
	public static int sum(int a, int b) { return a + b; }
	public static int max(int a, int b) { return Math.max(a, b); }
	public static int min(int a, int b) { return Math.min(a, b); }
	public static int signum(int value) { return compare(value, 0); }
	public static int parseInt(String text) { return parseInt(text, 10); }
	public static int parseInt(String text, int radix) { return (int) Long.parse(text, radix, 32); }
	public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }
	public static String toString(int value, int radix) { return Long.toString(value, radix); }
	public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
	public static String toBinaryString(int value) { return Long.toBinaryString(toUnsignedLong(value)); }
	public static String toOctalString(int value) { return Long.toOctalString(toUnsignedLong(value)); }
	public static String toHexString(int value) { return Long.toHexString(toUnsignedLong(value)); }
	public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
	public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32; }
	public static int numberOfTrailingZeros(int value) { return Math.min(32, Long.numberOfTrailingZeros(value)); }
	public static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
	public static int lowestOneBit(int value) { return value & -value; }

	public int intValue() { return value; }
	public long longValue() { return value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public int compareTo(Integer other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Integer box && value == box.value; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
