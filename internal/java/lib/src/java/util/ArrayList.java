package java.util;

public class ArrayList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
	private Object[] items;
	private int size;

	public ArrayList() { items = new Object[0]; }

	public ArrayList(int capacity) {
		if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
		items = new Object[Math.min(capacity, 1024)];
	}

	public ArrayList(Collection<? extends E> source) {
		items = source.toArray();
		size = items.length;
	}

	public int size() { return size; }
	public boolean contains(Object item) { return indexOf(item) >= 0; }
	public Object[] toArray() { return Arrays.copyOf(items, size); }
	public Object clone() { return new ArrayList<E>(this); }
	public boolean addAll(Collection<? extends E> source) { return addAll(size, source); }
	public void trimToSize() { items = toArray(); }

	public void ensureCapacity(int capacity) {
		if (capacity > items.length) items = Arrays.copyOf(items, Math.max(Math.max(capacity, 10), items.length * 3 / 2));
	}

	public E get(int index) {
		if (index < 0 || index >= size) Jdk.checkIndex(index, size);
		return (E) items[index];
	}

	public E set(int index, E item) {
		Jdk.checkIndex(index, size);
		E old = (E) items[index];
		items[index] = item;
		return old;
	}

	/** Threads that race here lose items, as they do on a JVM. */
	public boolean add(E item) {
		int at = size;
		modCount++;
		if (at >= items.length) ensureCapacity(at + 1);
		Jdk.allowSwitch();
		items[at] = item;
		size = at + 1;
		return true;
	}

	public void add(int index, E item) {
		openGap(index, 1);
		items[index] = item;
	}

	public boolean addAll(int index, Collection<? extends E> source) {
		Object[] added = source.toArray();
		openGap(index, added.length);
		System.arraycopy(added, 0, items, index, added.length);
		return added.length > 0;
	}

	private void openGap(int index, int width) {
		checkPosition(index);
		modCount++;
		ensureCapacity(size + width);
		System.arraycopy(items, index, items, index + width, size - index);
		size += width;
	}

	public E remove(int index) {
		Jdk.checkIndex(index, size);
		E old = (E) items[index];
		System.arraycopy(items, index + 1, items, index, size - index - 1);
		truncate(size - 1);
		return old;
	}

	public boolean removeIf(Predicate<? super E> filter) {
		ArrayList<E> kept = new ArrayList<>();
		forEach(item -> { if (!filter.test(item)) kept.add(item); });
		if (kept.size == size) return false;
		System.arraycopy(kept.items, 0, items, 0, kept.size);
		truncate(kept.size);
		return true;
	}

	public void clear() { truncate(0); }

	private void truncate(int length) {
		modCount++;
		while (size > length) items[--size] = null;
	}

	public void forEach(Consumer<? super E> action) {
		int expected = modCount;
		for (int i = 0; modCount == expected && i < size; i++) action.accept((E) items[i]);
		checkUnchanged(expected);
	}

	public void sort(Comparator<? super E> order) {
		Arrays.sort((E[]) items, 0, size, order);
		modCount++;
	}
}
