package java.util;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> {
	private final Map<K, V> byOrdinal = new TreeMap<>();

	public EnumMap(Class<K> type) {}
	public EnumMap(Map<K, ? extends V> source) { putAll(source); }

	public V get(Object key) { return containsKey(key) ? byOrdinal.get(key) : null; }
	public boolean containsKey(Object key) { return key != null && byOrdinal.containsKey(key); }
	public V put(K key, V value) { return byOrdinal.put(key, value); }
	public Set<Map.Entry<K, V>> entrySet() { return byOrdinal.entrySet(); }
}
