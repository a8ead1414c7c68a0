package java.lang;

public final class Character implements Serializable, Comparable<Character> {
	public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
	public static final int SIZE = 16, BYTES = 2;

	private static Character[] cache;
	private final char value;

	public Character(char value) { this.value = value; }

	public static Character valueOf(char value) {
		if (value > 127) return new Character(value);
		if (cache == null) cache = new Character[128];
		Character box = cache[value];
		return box != null ? box : (cache[value] = new Character(value));
	}

	public static String toString(char value) { return "" + value; }
	public static int hashCode(char value) { return value; }
	public static int compare(char a, char b) { return a - b; }
	public static boolean isDigit(char c) { return isDigit((int) c); }
	public static boolean isLetter(char c) { return isLetter((int) c); }
	public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
	public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
	public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
	public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
	public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
	public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
	public static native boolean isDigit(int codePoint);
	public static native boolean isLetter(int codePoint);
	public static native boolean isUpperCase(int codePoint);
	public static native boolean isLowerCase(int codePoint);
	public static native boolean isWhitespace(int codePoint);
	public static native int toUpperCase(int codePoint);
	public static native int toLowerCase(int codePoint);
	public static boolean isLetterOrDigit(int codePoint) { return isLetter(codePoint) || isDigit(codePoint); }
	public static boolean isAlphabetic(int codePoint) { return isLetter(codePoint); }
	public static int getNumericValue(char c) { return digit(c, 36); }
	public static int digit(char c, int radix) { return DIGITS.substring(0, radix).indexOf(toLowerCase(c)); }
	public static char forDigit(int digit, int radix) { return digit >= 0 && digit < radix ? DIGITS.charAt(digit) : 0; }
	private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

	public char charValue() { return value; }
	public int compareTo(Character other) { return compare(value, other.value); }
	public boolean equals(Object other) { return other instanceof Character box && value == box.value; }
	public int hashCode() { return hashCode(value); }
	public String toString() { return toString(value); }
}
