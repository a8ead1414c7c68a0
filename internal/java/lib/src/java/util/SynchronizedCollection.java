package java.util;

/** Guards each call with a monitor. Iterating is left to the caller to guard, as in the JDK. */
class SynchronizedCollection<E> implements Collection<E> {
	final Collection<E> items;

	SynchronizedCollection(Collection<E> items) { this.items = Objects.requireNonNull(items); }

	public Iterator<E> iterator() { return items.iterator(); }
	public synchronized int size() { return items.size(); }
	public synchronized boolean isEmpty() { return items.isEmpty(); }
	public synchronized boolean contains(Object item) { return items.contains(item); }
	public synchronized Object[] toArray() { return items.toArray(); }
	public synchronized <T> T[] toArray(T[] into) { return items.toArray(into); }
	public synchronized boolean add(E item) { return items.add(item); }
	public synchronized boolean remove(Object item) { return items.remove(item); }
	public synchronized boolean containsAll(Collection<?> others) { return items.containsAll(others); }
	public synchronized boolean addAll(Collection<? extends E> others) { return items.addAll(others); }
	public synchronized boolean removeAll(Collection<?> others) { return items.removeAll(others); }
	public synchronized boolean retainAll(Collection<?> others) { return items.retainAll(others); }
	public synchronized boolean removeIf(Predicate<? super E> filter) { return items.removeIf(filter); }
	public synchronized void clear() { items.clear(); }
	public synchronized void forEach(Consumer<? super E> action) { items.forEach(action); }
	public synchronized boolean equals(Object other) { return other == this || items.equals(other); }
	public synchronized int hashCode() { return items.hashCode(); }
	public synchronized String toString() { return items.toString(); }
}
