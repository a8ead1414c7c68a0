package java.io;

/** Standard output or standard error. Each call is one action, so lines never mix. */
public class PrintStream implements AutoCloseable {
	private final boolean error;

	PrintStream(boolean error) { this.error = error; }

	public void print(String text) { write(text, false, error); }
	public void print(Object value) { print(String.valueOf(value)); }
	public void print(char[] value) { print(String.valueOf(value)); }
	public void print(boolean value) { print("" + value); }
	public void print(char value) { print("" + value); }
	public void print(int value) { print("" + value); }
	public void print(long value) { print("" + value); }
	public void print(float value) { print("" + value); }
	public void print(double value) { print("" + value); }

	public void println() { println(""); }
	public void println(String text) { write(text, true, error); }
	public void println(Object value) { println(String.valueOf(value)); }
	public void println(char[] value) { println(String.valueOf(value)); }
	public void println(boolean value) { println("" + value); }
	public void println(char value) { println("" + value); }
	public void println(int value) { println("" + value); }
	public void println(long value) { println("" + value); }
	public void println(float value) { println("" + value); }
	public void println(double value) { println("" + value); }

	public PrintStream printf(String format, Object... args) { return format(format, args); }
	public PrintStream format(String format, Object... args) { return append(String.format(format, args)); }
	public PrintStream printf(Locale locale, String format, Object... args) { return format(format, args); }
	public PrintStream format(Locale locale, String format, Object... args) { return format(format, args); }
	public PrintStream append(char value) { return append("" + value); }

	public PrintStream append(CharSequence text) {
		print(String.valueOf(text));
		return this;
	}

	public void flush() {}
	public void close() {}

	private static native void write(String text, boolean endLine, boolean error);
}
