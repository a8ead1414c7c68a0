package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
	protected AbstractCollection() {}

	public boolean isEmpty() { return size() == 0; }
	public boolean add(E item) { throw new UnsupportedOperationException(); }
	public boolean removeAll(Collection<?> items) { return removeIf(item -> items.contains(item)); }
	public boolean retainAll(Collection<?> items) { return removeIf(item -> !items.contains(item)); }
	public void clear() { removeIf(item -> true); }
	public boolean contains(Object item) { return after(iterator(), item) != null; }
	public boolean remove(Object item) { return removeFirstIn(iterator(), item); }

	/** Advances just past the first equal item, or returns null if there is none. */
	private static Iterator<?> after(Iterator<?> items, Object wanted) {
		while (items.hasNext()) {
			Object item = items.next();
			if (wanted == null ? item == null : wanted.equals(item)) return items;
		}
		return null;
	}

	static boolean removeFirstIn(Iterator<?> items, Object item) {
		if (after(items, item) == null) return false;
		items.remove();
		return true;
	}

	public boolean containsAll(Collection<?> items) {
		for (Object item : items) if (!contains(item)) return false;
		return true;
	}

	public boolean addAll(Collection<? extends E> items) {
		boolean changed = false;
		for (E item : items) changed |= add(item);
		return changed;
	}

	public Object[] toArray() {
		Object[] copy = new Object[size()];
		int count = 0;
		for (E item : this) {
			if (count == copy.length) copy = Arrays.copyOf(copy, 2 * count + 1);
			copy[count++] = item;
		}
		return count == copy.length ? copy : Arrays.copyOf(copy, count);
	}

	public <T> T[] toArray(T[] into) {
		Object[] items = toArray();
		if (into.length < items.length) into = Arrays.copyOf(into, items.length);
		for (int i = 0; i < items.length; i++) into[i] = (T) items[i];
		if (into.length > items.length) into[items.length] = null;
		return into;
	}

	public String toString() {
		StringJoiner text = new StringJoiner(", ", "[", "]");
		for (E item : this) text.add(item == this ? "(this Collection)" : String.valueOf(item));
		return text.toString();
	}
}
