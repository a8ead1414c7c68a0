package java.util;

/** A read-only view of a map. */
final class ImmutableMap<K, V> extends AbstractMap<K, V> {
	private final Map<K, V> map;

	ImmutableMap(Map<? extends K, ? extends V> map) { this.map = (Map<K, V>) Objects.requireNonNull(map); }

	static <K, V> Map<K, V> ofPairs(Object... keysAndValues) {
		Map<K, V> map = new LinkedHashMap<>();
		for (int i = 0; i < keysAndValues.length; i += 2) {
			K key = (K) Objects.requireNonNull(keysAndValues[i]);
			if (map.put(key, (V) Objects.requireNonNull(keysAndValues[i + 1])) != null) throw new IllegalArgumentException("duplicate key: " + key);
		}
		return new ImmutableMap<>(map);
	}

	public int size() { return map.size(); }
	public V get(Object key) { return map.get(key); }
	public boolean containsKey(Object key) { return map.containsKey(key); }
	public V remove(Object key) { throw new UnsupportedOperationException(); }
	public V putIfAbsent(K key, V value) { throw new UnsupportedOperationException(); }
	public void clear() { throw new UnsupportedOperationException(); }

	public Set<Map.Entry<K, V>> entrySet() {
		return new EntrySet<>(this, () -> new MappedIterator<Map.Entry<K, V>, Map.Entry<K, V>>(map.entrySet().iterator(), entry -> frozen(entry), false));
	}
}
