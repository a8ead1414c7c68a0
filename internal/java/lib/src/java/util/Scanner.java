package java.util;

/** Every call waits for good, so none has a result to work out. */
public final class Scanner implements Closeable {
	public Scanner(InputStream source) {}

	public int nextInt() { return System.in.read(); }
	public String next() { return "" + nextInt(); }
	public String nextLine() { return next(); }
	public boolean hasNext() { return nextInt() >= 0; }
	public boolean hasNextLine() { return hasNext(); }
	public void close() {}
}
