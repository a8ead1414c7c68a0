package java.util;

/** The keys of a map, as a view. */
class KeySet<E> extends AbstractSet<E> {
	final Map<E, Object> map;

	KeySet(Map<E, ?> map) { this.map = (Map<E, Object>) map; }

	public int size() { return map.size(); }
	public boolean contains(Object item) { return map.containsKey(item); }
	public void clear() { map.clear(); }
	public Iterator<E> iterator() { return new MappedIterator<Map.Entry<E, Object>, E>(map.entrySet().iterator(), entry -> entry.getKey(), true); }
	public boolean remove(Object item) { return contains(item) && (map.remove(item) != null || !(map instanceof ConcurrentMap)); }

	public void forEach(Consumer<? super E> action) { map.forEach((key, value) -> action.accept(key)); }
}
