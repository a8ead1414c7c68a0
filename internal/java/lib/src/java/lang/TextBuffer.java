package java.lang;

/** What StringBuilder and StringBuffer share. B is the class that the methods return. */
abstract class TextBuffer<B> implements CharSequence, Serializable {
	private String buffer = String.blank(16);
	private int length;

	public int length() { return length; }
	public String toString() { return buffer.slice(0, length); }
	public char charAt(int index) { return buffer.charAt(checked(index)); }
	public void setCharAt(int index, char c) { buffer.put(checked(index), c); }
	public int indexOf(String part) { return toString().indexOf(part); }
	public int indexOf(String part, int from) { return toString().indexOf(part, from); }
	public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
	public String substring(int from) { return toString().substring(from); }
	public String substring(int from, int to) { return toString().substring(from, to); }
	public CharSequence subSequence(int from, int to) { return substring(from, to); }

	public B append(Object value) { return append(String.valueOf(value)); }
	public B append(CharSequence text) { return append(String.valueOf(text)); }
	public B append(CharSequence text, int from, int to) { return append(text.subSequence(from, to)); }
	public B append(char[] chars) { return append(String.valueOf(chars)); }
	public B append(boolean value) { return append(String.valueOf(value)); }
	public B append(int value) { return append(String.valueOf(value)); }
	public B append(long value) { return append(String.valueOf(value)); }
	public B append(float value) { return append(String.valueOf(value)); }
	public B append(double value) { return append(String.valueOf(value)); }
	public B insert(int at, String text) { return replace(at, at, String.valueOf(text)); }
	public B insert(int at, Object value) { return insert(at, String.valueOf(value)); }
	public B insert(int at, char value) { return insert(at, String.valueOf(value)); }
	public B insert(int at, long value) { return insert(at, String.valueOf(value)); }
	public B delete(int from, int to) { return replace(from, to, ""); }
	public B deleteCharAt(int index) { return delete(checked(index), index + 1); }
	@Since(21) public B repeat(CharSequence text, int count) { return append(text.toString().repeat(count)); }

	public B append(String text) {
		if (text == null) text = "null";
		reserve(length + text.length());
		text.copyTo(0, text.length(), buffer, length);
		length += text.length();
		return (B) this;
	}

	public B append(char c) {
		reserve(length + 1);
		buffer.put(length++, c);
		return (B) this;
	}

	public B replace(int from, int to, String text) {
		to = Math.min(to, length);
		String.checkRange(from, to, length);
		String rest = buffer.slice(to, length);
		length = from;
		return append(text.concat(rest));
	}

	public void setLength(int wanted) {
		if (wanted < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + wanted);
		if (wanted > length) append(String.blank(wanted - length));
		length = wanted;
	}

	public B reverse() {
		String old = toString();
		length = 0;
		for (int to = old.length(), from; to > 0; to = from) {
			from = to > 1 && (old.charAt(to - 2) & 0xfc00) == 0xd800 ? to - 2 : to - 1;
			append(old.slice(from, to));
		}
		return (B) this;
	}

	private void reserve(int needed) {
		if (needed <= buffer.length()) return;
		String larger = String.blank(Math.max(needed, 2 * buffer.length()));
		buffer.copyTo(0, length, larger, 0);
		buffer = larger;
	}

	private int checked(int index) {
		if (index >= 0 && index < length) return index;
		throw new StringIndexOutOfBoundsException(switch (System.jdk()) {
			case 8 -> "String index out of range: " + index;
			case 11 -> "index " + index + ",length " + length;
			case 17 -> "index " + index + ", length " + length;
			default -> "Index " + index + " out of bounds for length " + length;
		});
	}
}
