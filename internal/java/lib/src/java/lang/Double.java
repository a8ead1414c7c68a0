package java.lang;

public final class Double extends Number implements Comparable<Double> {
	public static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308;
	public static final double POSITIVE_INFINITY = 1.0 / 0.0, NEGATIVE_INFINITY = -1.0 / 0.0, NaN = 0.0 / 0.0;
	public static final int SIZE = 64, BYTES = 8;

	private final double value;

	public Double(double value) { this.value = value; }
	public Double(String text) { this(parseDouble(text)); }

	public static Double valueOf(double value) { return new Double(value); }
	public static Double valueOf(String text) { return valueOf(parseDouble(text)); }
	public static String toString(double value) { return "" + value; }
	public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
	public static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b)); }
	public static double parseDouble(String text) { return parse(text.trim(), 64); }
	public static native long doubleToLongBits(double value);
	public static native double longBitsToDouble(long bits);
	static native double parse(String text, int bits);
	public static double sum(double a, double b) { return a + b; }
	public static double max(double a, double b) { return Math.max(a, b); }
	public static double min(double a, double b) { return Math.min(a, b); }
	public static boolean isNaN(double value) { return value != value; }
	public static boolean isInfinite(double value) { return Math.abs(value) == POSITIVE_INFINITY; }
	public static boolean isFinite(double value) { return Math.abs(value) <= MAX_VALUE; }
	public boolean isNaN() { return isNaN(value); }
	public boolean isInfinite() { return isInfinite(value); }

	public int intValue() { return (int) value; }
	public long longValue() { return (long) value; }
	public float floatValue() { return (float) value; }
	public double doubleValue() { return value; }
	public int compareTo(Double other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Double box && compare(value, box.value) == 0; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
