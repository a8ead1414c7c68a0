package java.util;

/** Promises as many items as there were at the start, and fails once a stamp shows a change behind its back. */
final class FailFastIterator<E> implements Iterator<E> {
	private final Iterator<E> source;
	private final IntSupplier stamp;
	private int left, expected;

	FailFastIterator(Iterator<E> source, int count, IntSupplier stamp) {
		this.source = source;
		this.stamp = stamp;
		left = count;
		expected = stamp.getAsInt();
	}

	public boolean hasNext() { return left > 0; }

	public E next() {
		if (stamp.getAsInt() != expected) throw new ConcurrentModificationException();
		left--;
		return source.next();
	}

	public void remove() {
		source.remove();
		expected = stamp.getAsInt();
	}
}
