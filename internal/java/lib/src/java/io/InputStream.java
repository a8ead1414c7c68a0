package java.io;

/** Standard input, where nobody ever types. Demos read it to keep main alive. */
public final class InputStream {
	InputStream() {}

	public native int read() throws IOException;
}
