package java.util;

public interface NavigableMap<K, V> extends SortedMap<K, V> {
	Map.Entry<K, V> firstEntry();
	Map.Entry<K, V> lastEntry();
	Map.Entry<K, V> pollFirstEntry();
	Map.Entry<K, V> pollLastEntry();
	Map.Entry<K, V> lowerEntry(K key);
	Map.Entry<K, V> floorEntry(K key);
	Map.Entry<K, V> ceilingEntry(K key);
	Map.Entry<K, V> higherEntry(K key);
	NavigableMap<K, V> headMap(K to, boolean inclusive);
	NavigableMap<K, V> tailMap(K from, boolean inclusive);
	NavigableMap<K, V> descendingMap();

	default K firstKey() { return AbstractQueue.present(firstEntry()).getKey(); }
	default K lastKey() { return AbstractQueue.present(lastEntry()).getKey(); }
	default K lowerKey(K key) { return AbstractMap.keyOf(lowerEntry(key)); }
	default K floorKey(K key) { return AbstractMap.keyOf(floorEntry(key)); }
	default K ceilingKey(K key) { return AbstractMap.keyOf(ceilingEntry(key)); }
	default K higherKey(K key) { return AbstractMap.keyOf(higherEntry(key)); }
	default SortedMap<K, V> headMap(K to) { return headMap(to, false); }
	default SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
	default SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
	default NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) { return tailMap(from, fromInclusive).headMap(to, toInclusive); }
	default NavigableSet<K> navigableKeySet() { return new TreeSet<K>(this); }
	default NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
}
