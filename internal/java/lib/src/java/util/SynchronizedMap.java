package java.util;

/** Guards each call with the map's monitor. The views are left to the caller to guard. */
class SynchronizedMap<K, V> implements Map<K, V> {
	final Map<K, V> map;

	SynchronizedMap(Map<K, V> map) { this.map = Objects.requireNonNull(map); }

	public Set<K> keySet() { return map.keySet(); }
	public Collection<V> values() { return map.values(); }
	public Set<Map.Entry<K, V>> entrySet() { return map.entrySet(); }
	public synchronized int size() { return map.size(); }
	public synchronized boolean isEmpty() { return map.isEmpty(); }
	public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
	public synchronized boolean containsValue(Object value) { return map.containsValue(value); }
	public synchronized V get(Object key) { return map.get(key); }
	public synchronized V getOrDefault(Object key, V fallback) { return map.getOrDefault(key, fallback); }
	public synchronized V put(K key, V value) { return map.put(key, value); }
	public synchronized V putIfAbsent(K key, V value) { return map.putIfAbsent(key, value); }
	public synchronized void putAll(Map<? extends K, ? extends V> source) { map.putAll(source); }
	public synchronized V remove(Object key) { return map.remove(key); }
	public synchronized boolean remove(Object key, Object value) { return map.remove(key, value); }
	public synchronized V replace(K key, V value) { return map.replace(key, value); }
	public synchronized boolean replace(K key, V expected, V value) { return map.replace(key, expected, value); }
	public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) { return map.compute(key, function); }
	public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) { return map.computeIfAbsent(key, function); }
	public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { map.replaceAll(function); }
	public synchronized void forEach(BiConsumer<? super K, ? super V> action) { map.forEach(action); }
	public synchronized void clear() { map.clear(); }
	public synchronized boolean equals(Object other) { return other == this || map.equals(other); }
	public synchronized int hashCode() { return map.hashCode(); }
	public synchronized String toString() { return map.toString(); }
}
