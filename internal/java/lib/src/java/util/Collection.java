package java.util;

public interface Collection<E> extends Iterable<E> {
	int size();
	boolean isEmpty();
	boolean contains(Object item);
	Object[] toArray();
	<T> T[] toArray(T[] into);
	boolean add(E item);
	boolean remove(Object item);
	boolean containsAll(Collection<?> items);
	boolean addAll(Collection<? extends E> items);
	boolean removeAll(Collection<?> items);
	boolean retainAll(Collection<?> items);
	void clear();

	@Since(11) default <T> T[] toArray(IntFunction<T[]> generator) { return toArray(generator.apply(0)); }
	default Stream<E> stream() { return Stream.over(this); }
	default Stream<E> parallelStream() { return stream().parallel(); }

	default boolean removeIf(Predicate<? super E> filter) {
		boolean removed = false;
		for (Iterator<E> items = iterator(); items.hasNext(); ) {
			if (filter.test(items.next())) {
				items.remove();
				removed = true;
			}
		}
		return removed;
	}
}
