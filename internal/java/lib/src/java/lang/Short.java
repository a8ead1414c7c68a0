package java.lang;

public final class Short extends Number implements Comparable<Short> {
	public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
	public static final int SIZE = 16, BYTES = 2;

	private static Short[] cache;
	private final short value;

	public Short(short value) { this.value = value; }
	public Short(String text) { this(parseShort(text)); }

	public static Short valueOf(short value) {
		if (value < -128 || value > 127) return new Short(value);
		if (cache == null) cache = new Short[256];
		Short box = cache[value + 128];
		return box != null ? box : (cache[value + 128] = new Short(value));
	}

	public static Short valueOf(String text) { return valueOf(parseShort(text)); }
	public static String toString(short value) { return "" + value; }
	public static int hashCode(short value) { return value; }
	public static int compare(short a, short b) { return a - b; }
	public static short parseShort(String text) { return (short) Long.parseNarrow(text, MAX_VALUE); }

	public int intValue() { return value; }
	public long longValue() { return value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public int compareTo(Short other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Short box && value == box.value; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
