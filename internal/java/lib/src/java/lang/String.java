package java.lang;

/** Has no fields: the machine keeps the code units, and turns "new String" into a call of create. */
public final class String implements CharSequence, Comparable<String>, Serializable {
	public String() {}
	public String(String original) {}
	public String(char[] chars) {}
	public String(char[] chars, int offset, int count) {}
	public String(StringBuilder builder) {}
	public String(StringBuffer buffer) {}
	public String(byte[] utf8) {}
	public String(byte[] utf8, Charset charset) {}

	static String create() { return blank(0); }
	static String create(String original) { return original.slice(0, original.length()); }
	static String create(char[] chars) { return create(chars, 0, chars.length); }
	static String create(StringBuilder builder) { return builder.toString(); }
	static String create(StringBuffer buffer) { return buffer.toString(); }
	static String create(byte[] utf8, Charset charset) { return create(utf8); }
	static native String create(byte[] utf8);

	static String create(char[] chars, int offset, int count) {
		checkRange(offset, offset + count, chars.length);
		String text = blank(count);
		for (int i = 0; i < count; i++) text.put(i, chars[offset + i]);
		return text;
	}

	// The library fills a blank string before anyone sees it, and StringBuilder keeps one as its buffer.
	static native String blank(int length);
	native void put(int index, char c);
	native void copyTo(int from, int to, String target, int at);
	native String slice(int from, int to);

	public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
	public static String valueOf(boolean value) { return value ? "true" : "false"; }
	public static String valueOf(char value) { return "" + value; }
	public static String valueOf(int value) { return "" + value; }
	public static String valueOf(long value) { return "" + value; }
	public static String valueOf(float value) { return "" + value; }
	public static String valueOf(double value) { return "" + value; }
	public static String valueOf(char[] chars) { return create(chars); }
	public static String valueOf(char[] chars, int offset, int count) { return create(chars, offset, count); }
	public static String copyValueOf(char[] chars) { return create(chars); }
	public static String format(String format, Object... args) { return Formatter.format(format, args); }
	public static String format(Locale locale, String format, Object... args) { return format(format, args); }
	public static String join(CharSequence delimiter, CharSequence... parts) { return join(delimiter, Arrays.asList(parts)); }

	public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
		StringJoiner text = new StringJoiner(delimiter);
		for (CharSequence part : parts) text.add(part);
		return text.toString();
	}

	public native int length();
	public native char charAt(int index);
	public native boolean equals(Object other);
	public native int hashCode();
	public native int compareTo(String other);
	public native int indexOf(String part, int from);
	public native int indexOf(int c, int from);
	public native String toUpperCase();
	public native String toLowerCase();
	public native String intern();
	public native byte[] getBytes();

	public String toString() { return this; }
	public boolean isEmpty() { return length() == 0; }
	@Since(11) public boolean isBlank() { return strip().isEmpty(); }
	public byte[] getBytes(Charset charset) { return getBytes(); }
	public String toUpperCase(Locale locale) { return toUpperCase(); }
	public String toLowerCase(Locale locale) { return toLowerCase(); }
	public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
	public boolean equalsIgnoreCase(String other) { return other != null && length() == other.length() && compareToIgnoreCase(other) == 0; }
	public int compareToIgnoreCase(String other) { return toLowerCase().compareTo(other.toLowerCase()); }
	public String concat(String other) { return other.isEmpty() ? this : this + other; }
	public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
	public int indexOf(String part) { return indexOf(part, 0); }
	public int indexOf(int c) { return indexOf(c, 0); }
	public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
	public int lastIndexOf(int c) { return lastIndexOf(c, length()); }
	public int lastIndexOf(int c, int from) { return lastIndexOf(valueOf((char) c), from); }
	public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
	public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
	public String substring(int from) { return substring(from, length()); }
	public CharSequence subSequence(int from, int to) { return substring(from, to); }
	public String replace(char old, char replacement) { return replace(valueOf(old), valueOf(replacement)); }
	public String trim() { return without(c -> c <= ' ', true, true); }
	@Since(11) public String strip() { return without(c -> Character.isWhitespace(c), true, true); }
	@Since(11) public String stripLeading() { return without(c -> Character.isWhitespace(c), true, false); }
	@Since(11) public String stripTrailing() { return without(c -> Character.isWhitespace(c), false, true); }
	@Since(15) public String formatted(Object... args) { return format(this, args); }
	public boolean matches(String regex) { return Pattern.matches(regex, this); }
	public String[] split(String regex) { return split(regex, 0); }
	public String[] split(String regex, int limit) { return Pattern.compile(regex).split(this, limit); }
	public String replaceAll(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceAll(replacement); }
	public String replaceFirst(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceFirst(replacement); }

	@Since(11) public Stream<String> lines() {
		String[] lines = split("\r\n|\r|\n", -1);
		return Stream.of(lines).limit(lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
	}

	public boolean startsWith(String prefix, int at) {
		if (at < 0 || at > length() - prefix.length()) return false;
		for (int i = 0; i < prefix.length(); i++) if (charAt(at + i) != prefix.charAt(i)) return false;
		return true;
	}

	public int lastIndexOf(String part, int from) {
		int at = Math.min(from, length());
		while (at >= 0 && !startsWith(part, at)) at--;
		return Math.max(at, -1);
	}

	public String substring(int from, int to) {
		checkRange(from, to, length());
		return to - from == length() ? this : slice(from, to);
	}

	static void checkRange(int from, int to, int length) {
		if (from >= 0 && from <= to && to <= length) return;
		throw new StringIndexOutOfBoundsException(switch (System.jdk()) {
			case 8 -> "String index out of range: " + (from < 0 ? from : to > length ? to : to - from);
			case 11, 17 -> "begin " + from + ", end " + to + ", length " + length;
			default -> "Range [" + from + ", " + to + ") out of bounds for length " + length;
		});
	}

	public String replace(CharSequence target, CharSequence replacement) {
		String old = target.toString();
		if (!contains(old)) return this;
		StringBuilder text = new StringBuilder();
		int done = 0;
		for (int at = indexOf(old); at >= 0; at = at == length() ? -1 : indexOf(old, Math.max(done, at + 1))) {
			text.append(slice(done, at)).append(replacement);
			done = at + old.length();
		}
		return text.append(substring(done)).toString();
	}

	private String without(IntPredicate dropped, boolean leading, boolean trailing) {
		int from = 0, to = length();
		while (leading && from < to && dropped.test(charAt(from))) from++;
		while (trailing && from < to && dropped.test(charAt(to - 1))) to--;
		return substring(from, to);
	}

	@Since(11) public String repeat(int count) {
		if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
		String text = blank((int) Math.min(Integer.MAX_VALUE, (long) length() * count));
		for (int at = 0; at < text.length(); at += length()) copyTo(0, length(), text, at);
		return text;
	}

	public char[] toCharArray() {
		char[] chars = new char[length()];
		for (int i = 0; i < chars.length; i++) chars[i] = charAt(i);
		return chars;
	}
}
