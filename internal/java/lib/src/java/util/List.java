package java.util;

public interface List<E> extends Collection<E> {
	E get(int index);
	E set(int index, E item);
	void add(int index, E item);
	E remove(int index);
	boolean addAll(int index, Collection<? extends E> items);
	int indexOf(Object item);
	int lastIndexOf(Object item);
	ListIterator<E> listIterator();
	ListIterator<E> listIterator(int index);
	List<E> subList(int from, int to);

	@Since(21) default void addFirst(E item) { add(0, item); }
	@Since(21) default void addLast(E item) { add(item); }
	@Since(21) default E getFirst() { return AbstractList.nonEmpty(this).get(0); }
	@Since(21) default E getLast() { return AbstractList.nonEmpty(this).get(size() - 1); }
	@Since(21) default E removeFirst() { return AbstractList.nonEmpty(this).remove(0); }
	@Since(21) default E removeLast() { return AbstractList.nonEmpty(this).remove(size() - 1); }

	default void replaceAll(UnaryOperator<E> operator) {
		for (int i = 0; i < size(); i++) set(i, operator.apply(get(i)));
	}

	default void sort(Comparator<? super E> order) {
		E[] items = (E[]) toArray();
		Arrays.sort(items, order);
		for (int i = 0; i < items.length; i++) set(i, items[i]);
	}

	@Since(9) static <E> List<E> of(E... items) { return ImmutableList.withoutNulls(Arrays.asList(items)); }
	@Since(10) static <E> List<E> copyOf(Collection<? extends E> items) { return ImmutableList.withoutNulls(items); }
}
