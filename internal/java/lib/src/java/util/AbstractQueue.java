package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
	protected AbstractQueue() {}

	public boolean add(E item) {
		if (!offer(item)) throw new IllegalStateException("Queue full");
		return true;
	}

	public E remove() { return present(poll()); }
	public E element() { return present(peek()); }

	static <T> T present(T item) {
		if (item == null) throw new NoSuchElementException();
		return item;
	}

	public void clear() {
		while (poll() != null) {}
	}
}
