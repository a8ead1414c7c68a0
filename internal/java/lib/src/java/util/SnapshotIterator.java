package java.util;

/** Walks a copy of a collection. Without an owner it cannot remove. */
final class SnapshotIterator<E> implements Iterator<E> {
	private final Object[] items;
	private final Collection<E> owner;
	private int cursor;
	private boolean removable;

	SnapshotIterator(Object[] items, Collection<E> owner) {
		this.items = items;
		this.owner = owner;
	}

	public boolean hasNext() { return cursor < items.length; }

	public E next() {
		if (!hasNext()) throw new NoSuchElementException();
		removable = true;
		return (E) items[cursor++];
	}

	public void remove() {
		if (owner == null) throw new UnsupportedOperationException();
		if (!removable) throw new IllegalStateException();
		removable = false;
		owner.remove(items[cursor - 1]);
	}
}
