package java.lang;

/** Thread-safe without a lock, since no method of TextBuffer lets another thread in halfway. */
public final class StringBuffer extends TextBuffer<StringBuffer> {
	public StringBuffer() {}
	public StringBuffer(int capacity) {}
	public StringBuffer(CharSequence text) { append(text.toString()); }
}
