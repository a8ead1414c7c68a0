package java.util;

/** The entries of a map, given a way to walk them. */
final class EntrySet<K, V> extends AbstractSet<Map.Entry<K, V>> {
	private final Map<K, V> map;
	private final Supplier<Iterator<Map.Entry<K, V>>> walk;

	EntrySet(Map<K, V> map, Supplier<Iterator<Map.Entry<K, V>>> walk) {
		this.map = map;
		this.walk = walk;
	}

	public int size() { return map.size(); }
	public Iterator<Map.Entry<K, V>> iterator() { return walk.get(); }
	public boolean remove(Object item) { return item instanceof Map.Entry<?, ?> entry && map.remove(entry.getKey(), entry.getValue()); }
}
