package java.util;

/** A list that refuses every change, even one that would do nothing. It shows changes to the list behind it. */
final class ImmutableList<E> extends AbstractList<E> implements RandomAccess {
	private final List<? extends E> list;

	ImmutableList(List<? extends E> list) { this.list = Objects.requireNonNull(list); }

	static <E> List<E> withoutNulls(Collection<? extends E> items) {
		List<E> copy = Arrays.asList((E[]) items.toArray());
		for (E item : copy) Objects.requireNonNull(item);
		return new ImmutableList<>(copy);
	}

	public int size() { return list.size(); }
	public E get(int index) { return list.get(index); }
	public Iterator<E> iterator() { return new MappedIterator<E, E>(list.iterator(), item -> item, false); }
	public boolean remove(Object item) { throw new UnsupportedOperationException(); }
	public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
	public boolean addAll(Collection<? extends E> items) { throw new UnsupportedOperationException(); }
	public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }
}
