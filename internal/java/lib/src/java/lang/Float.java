package java.lang;

public final class Float extends Number implements Comparable<Float> {
	public static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f;
	public static final float POSITIVE_INFINITY = 1f / 0f, NEGATIVE_INFINITY = -1f / 0f, NaN = 0f / 0f;
	public static final int SIZE = 32, BYTES = 4;

	private final float value;

	public Float(float value) { this.value = value; }
	public Float(String text) { this(parseFloat(text)); }

	public static Float valueOf(float value) { return new Float(value); }
	public static Float valueOf(String text) { return valueOf(parseFloat(text)); }
	public static String toString(float value) { return "" + value; }
	public static int hashCode(float value) { return floatToIntBits(value); }
	public static int compare(float a, float b) { return Double.compare(a, b); }
	public static float parseFloat(String text) { return (float) Double.parse(text.trim(), 32); }
	public static native int floatToIntBits(float value);
	public static float sum(float a, float b) { return a + b; }
	public static float max(float a, float b) { return Math.max(a, b); }
	public static float min(float a, float b) { return Math.min(a, b); }
	public static boolean isNaN(float value) { return value != value; }
	public static boolean isInfinite(float value) { return Math.abs(value) == POSITIVE_INFINITY; }
	public static boolean isFinite(float value) { return Math.abs(value) <= MAX_VALUE; }
	public boolean isNaN() { return isNaN(value); }
	public boolean isInfinite() { return isInfinite(value); }

	public int intValue() { return (int) value; }
	public long longValue() { return (long) value; }
	public float floatValue() { return value; }
	public double doubleValue() { return value; }
	public int compareTo(Float other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Float box && compare(value, box.value) == 0; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
