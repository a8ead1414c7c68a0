package java.io;

public class StringWriter implements AutoCloseable {
	private final StringBuilder text = new StringBuilder();

	public StringWriter() {}

	public void write(String more) { text.append(more); }
	public String toString() { return text.toString(); }
	public void flush() {}
	public void close() {}
}
