package java.util;

/** A read-only view of a collection. */
final class ImmutableSet<E> extends AbstractSet<E> {
	private final Collection<? extends E> items;

	ImmutableSet(Collection<? extends E> items) { this.items = Objects.requireNonNull(items); }

	public int size() { return items.size(); }
	public boolean contains(Object item) { return items.contains(item); }
	public Iterator<E> iterator() { return new MappedIterator<E, E>(items.iterator(), item -> item, false); }
	public boolean remove(Object item) { throw new UnsupportedOperationException(); }
	public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }
}
