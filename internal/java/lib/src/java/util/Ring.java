package java.util;

/** A circular buffer with cheap changes at both ends, which the deques keep their items in. */
final class Ring<E> extends AbstractList<E> {
	private Object[] slots = new Object[4];
	private int head, size;

	private int slot(int index) { return head + index & slots.length - 1; }

	public int size() { return size; }
	public E get(int index) { return (E) slots[slot(index)]; }

	public E set(int index, E item) {
		E old = get(index);
		slots[slot(index)] = item;
		return old;
	}

	public void add(int index, E item) {
		if (size == slots.length) {
			Object[] larger = new Object[2 * size];
			for (int i = 0; i < size; i++) larger[i] = get(i);
			slots = larger;
			head = 0;
		}
		if (index == 0) head = slot(-1);
		else for (int i = size; i > index; i--) set(i, get(i - 1));
		set(index, item);
		size++;
		modCount++;
	}

	public E remove(int index) {
		E old = set(index, null);
		if (index == 0) head = slot(1);
		else for (int i = index; i < size - 1; i++) set(i, set(i + 1, null));
		size--;
		modCount++;
		return old;
	}

	E peekFirst() { return size == 0 ? null : get(0); }
	E peekLast() { return size == 0 ? null : get(size - 1); }
	E pollFirst() { return size == 0 ? null : remove(0); }
	E pollLast() { return size == 0 ? null : remove(size - 1); }

	static <E> Iterator<E> backwards(List<E> list) {
		ListIterator<E> cursor = list.listIterator(list.size());
		return new Iterator<E>() {
			public boolean hasNext() { return cursor.hasPrevious(); }
			public E next() { return cursor.previous(); }
			public void remove() { cursor.remove(); }
		};
	}
}
