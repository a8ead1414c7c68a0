package java.util.concurrent;

/** A sorted map under one monitor. An iterator walks a snapshot. */
public class ConcurrentSkipListMap<K, V> extends SynchronizedMap<K, V> implements ConcurrentMap<K, V> {
	private final TreeMap<K, V> sorted = (TreeMap<K, V>) map;

	public ConcurrentSkipListMap() { this(null); }
	public ConcurrentSkipListMap(Comparator<? super K> order) { super(new TreeMap<K, V>(order)); }

	public V put(K key, V value) { return super.put(key, Objects.requireNonNull(value)); }
	public synchronized K firstKey() { return sorted.firstKey(); }
	public synchronized K lastKey() { return sorted.lastKey(); }
	public synchronized Map.Entry<K, V> firstEntry() { return sorted.firstEntry(); }
	public synchronized Map.Entry<K, V> lastEntry() { return sorted.lastEntry(); }
	public synchronized Map.Entry<K, V> pollFirstEntry() { return sorted.pollFirstEntry(); }
	public synchronized Map.Entry<K, V> pollLastEntry() { return sorted.pollLastEntry(); }
	public Set<K> keySet() { return new KeySet<>(this); }
	public Collection<V> values() { return AbstractMap.valuesOf(this); }
	public Set<Map.Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> new SnapshotIterator<>(sorted.entries.toArray(), entrySet())); }
	public void forEach(BiConsumer<? super K, ? super V> action) { entrySet().forEach(entry -> action.accept(entry.getKey(), entry.getValue())); }
}
