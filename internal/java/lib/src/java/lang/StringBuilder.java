package java.lang;

public final class StringBuilder extends TextBuffer<StringBuilder> {
	public StringBuilder() {}
	public StringBuilder(int capacity) {}
	public StringBuilder(CharSequence text) { append(text.toString()); }
}
