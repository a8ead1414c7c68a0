package java.lang;

/** Helpers that the whole library shares. */
final class Jdk {
	private static volatile boolean touched;

	/** Lets another thread in, so that a race on a class that is not thread-safe can show. */
	static boolean allowSwitch() { return touched; }

	/** Ends the run. An exception would not do: the program could catch it and go on to a wrong answer. */
	static native Error unsupported(String what);

	static void checkIndex(int index, int size) {
		if (index >= 0 && index < size) return;
		throw new IndexOutOfBoundsException(System.jdk() > 8 ? "Index " + index + " out of bounds for length " + size : indexAndSize(index, size));
	}

	static String indexAndSize(int index, int size) { return "Index: " + index + ", Size: " + size; }

	static String zeroPadded(long value, int width) {
		String digits = Long.toString(value);
		return "0".repeat(Math.max(0, width - digits.length())) + digits;
	}
}
