package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
	protected int modCount;

	protected AbstractList() {}

	public E set(int index, E item) { throw new UnsupportedOperationException(); }
	public void add(int index, E item) { throw new UnsupportedOperationException(); }
	public E remove(int index) { throw new UnsupportedOperationException(); }
	public Iterator<E> iterator() { return new Cursor(0); }
	public ListIterator<E> listIterator() { return listIterator(0); }

	public ListIterator<E> listIterator(int index) {
		checkPosition(index);
		return new Cursor(index);
	}

	public boolean add(E item) {
		add(size(), item);
		return true;
	}

	public boolean addAll(int index, Collection<? extends E> items) {
		checkPosition(index);
		Object[] added = items.toArray();
		for (Object item : added) add(index++, (E) item);
		return added.length > 0;
	}

	public int indexOf(Object item) {
		for (int i = 0; i < size(); i++) if (Objects.equals(item, get(i))) return i;
		return -1;
	}

	public int lastIndexOf(Object item) {
		for (int i = size() - 1; i >= 0; i--) if (Objects.equals(item, get(i))) return i;
		return -1;
	}

	public List<E> subList(int from, int to) {
		if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
		if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
		if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
		return new SubList<>(this, from, to - from);
	}

	public boolean equals(Object other) {
		return other == this || other instanceof List<?> list && Arrays.equals(toArray(), list.toArray());
	}

	public int hashCode() { return Arrays.hashCode(toArray()); }

	final void checkPosition(int index) {
		if (index < 0 || index > size()) throw new IndexOutOfBoundsException(Jdk.indexAndSize(index, size()));
	}

	final void checkUnchanged(int expected) {
		if (modCount != expected) throw new ConcurrentModificationException();
	}

	static <L extends List<?>> L nonEmpty(L list) {
		if (list.isEmpty()) throw new NoSuchElementException();
		return list;
	}

	private final class Cursor implements ListIterator<E> {
		private int position, last = -1, expected = modCount;

		Cursor(int position) { this.position = position; }

		public boolean hasNext() { return position != size(); }
		public boolean hasPrevious() { return position != 0; }
		public int nextIndex() { return position; }
		public int previousIndex() { return position - 1; }

		public E next() {
			checkUnchanged(expected);
			if (position >= size()) throw new NoSuchElementException();
			return get(last = position++);
		}

		public E previous() {
			checkUnchanged(expected);
			if (position <= 0) throw new NoSuchElementException();
			return get(last = --position);
		}

		public void set(E item) { AbstractList.this.set(current(), item); }

		public void remove() {
			AbstractList.this.remove(current());
			moved(last);
		}

		public void add(E item) {
			checkUnchanged(expected);
			AbstractList.this.add(position, item);
			moved(position + 1);
		}

		private int current() {
			if (last < 0) throw new IllegalStateException();
			checkUnchanged(expected);
			return last;
		}

		private void moved(int to) {
			position = to;
			last = -1;
			expected = modCount;
		}
	}
}
