package java.lang;

/** The release being modelled, and the wording that differs between releases. */
final class Jdk {
	static native int version();

	static void checkIndex(int index, int size) {
		if (index < 0 || index >= size) throw new IndexOutOfBoundsException(outOfBounds(index, size));
	}

	static String outOfBounds(int index, int size) {
		return version() > 8 ? "Index " + index + " out of bounds for length " + size : indexAndSize(index, size);
	}

	static String indexAndSize(int index, int size) { return "Index: " + index + ", Size: " + size; }

	/** Ends the run: the program asked for something that is not modelled, and could catch an exception. */
	static native Error unsupported(String what);
}
