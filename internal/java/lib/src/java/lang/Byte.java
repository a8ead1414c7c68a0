package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
	public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
	public static final int SIZE = 8, BYTES = 1;

	private static Byte[] cache;
	private final byte value;

	public Byte(byte value) { this.value = value; }
	public Byte(String text) { this(parseByte(text)); }

	public static Byte valueOf(byte value) {
		if (cache == null) cache = new Byte[256];
		Byte box = cache[value + 128];
		return box != null ? box : (cache[value + 128] = new Byte(value));
	}

	public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
	public static String toString(byte value) { return "" + value; }
	public static int hashCode(byte value) { return value; }
	public static int compare(byte a, byte b) { return a - b; }
	public static byte parseByte(String text) { return (byte) Long.parseNarrow(text, MAX_VALUE); }
	public static int toUnsignedInt(byte value) { return value & 0xff; }

	public int intValue() { return value; }
	public long longValue() { return value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public int compareTo(Byte other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Byte box && value == box.value; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
