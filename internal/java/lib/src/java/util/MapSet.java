package java.util;

/** A set that keeps its items as the keys of a map of its own. */
class MapSet<E> extends KeySet<E> {
	MapSet(Map<E, ?> map) { super(map); }

	public boolean add(E item) { return map.put(item, Boolean.TRUE) == null; }
	public boolean remove(Object item) { return map.remove(item) != null; }
}
