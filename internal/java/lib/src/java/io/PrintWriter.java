package java.io;

/** Enough to turn a stack trace into a string. */
public class PrintWriter implements AutoCloseable {
	private final StringWriter out;

	public PrintWriter(StringWriter out) { this.out = out; }
	public PrintWriter(StringWriter out, boolean autoFlush) { this(out); }

	public void print(Object value) { out.write(String.valueOf(value)); }
	public void println(Object value) { print(value + "\n"); }
	public void println() { print("\n"); }
	public void flush() {}
	public void close() {}
}
