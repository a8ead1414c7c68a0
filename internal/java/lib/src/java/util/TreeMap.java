package java.util;

/** Keeps its entries in a sorted list. A view is another TreeMap on the same list, with bounds and a direction. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Serializable {
	private record Bound<K>(K key, boolean inclusive) {}

	private final ArrayList<Map.Entry<K, V>> entries;
	private final Comparator<? super K> order;
	private final Bound<K> low, high;
	private final boolean descending;

	public TreeMap() { this((Comparator<K>) null); }
	public TreeMap(Comparator<? super K> order) { this(new ArrayList<Map.Entry<K, V>>(), order, null, null, false); }

	public TreeMap(Map<? extends K, ? extends V> source) {
		this();
		putAll(source);
	}

	public TreeMap(SortedMap<K, ? extends V> source) {
		this(source.comparator());
		putAll(source);
	}

	private TreeMap(ArrayList<Map.Entry<K, V>> entries, Comparator<? super K> order, Bound<K> low, Bound<K> high, boolean descending) {
		this.entries = entries;
		this.order = order;
		this.low = low;
		this.high = high;
		this.descending = descending;
	}

	private int search(K key) {
		if (order == null) Objects.requireNonNull((Comparable<?>) key);
		return Sorting.search(entries.size(), i -> -Integer.signum(Sorting.compare(order, key, entries.get(i).getKey())));
	}

	/** Counts the entries of the whole list that are below a key, or not above it. */
	private int rank(K key, boolean counted) {
		int index = search(key);
		return index < 0 ? ~index : counted ? index + 1 : index;
	}

	private int start() { return low == null ? 0 : rank(low.key, !low.inclusive); }
	private int end() { return high == null ? entries.size() : rank(high.key, high.inclusive); }

	private boolean covers(K key) {
		return (low == null || Sorting.compare(order, key, low.key) >= (low.inclusive ? 0 : 1))
			&& (high == null || Sorting.compare(order, key, high.key) <= (high.inclusive ? 0 : -1));
	}

	Map.Entry<K, V> find(Object key) {
		int index = search((K) key);
		return index >= 0 && covers((K) key) ? entries.get(index) : null;
	}

	public int size() { return Math.max(0, end() - start()); }
	public Comparator<? super K> comparator() { return descending ? Collections.reverseOrder(order) : order; }

	public V put(K key, V value) {
		int index = search(key);
		if (!covers(key)) throw new IllegalArgumentException("key out of range");
		if (index >= 0) return entries.get(index).setValue(value);
		entries.add(~index, new AbstractMap.SimpleEntry<>(key, value));
		return null;
	}

	public V remove(Object key) { return containsKey(key) ? entries.remove(search((K) key)).getValue() : null; }

	public Set<Map.Entry<K, V>> entrySet() {
		return new EntrySet<>(this, () -> {
			List<Map.Entry<K, V>> range = low == null && high == null ? entries : entries.subList(start(), start() + size());
			return new FailFastIterator<>(descending ? Ring.backwards(range) : range.iterator(), size(), () -> entries.modCount);
		});
	}

	private Map.Entry<K, V> at(int index) { return index >= start() && index < end() ? frozen(entries.get(index)) : null; }

	private Map.Entry<K, V> nearest(K key, boolean later, boolean inclusive) {
		return at(later != descending ? Math.max(start(), rank(key, !inclusive)) : Math.min(end(), rank(key, inclusive)) - 1);
	}

	private Map.Entry<K, V> taken(Map.Entry<K, V> entry) {
		if (entry != null) remove(entry.getKey());
		return entry;
	}

	public Map.Entry<K, V> firstEntry() { return at(descending ? end() - 1 : start()); }
	public Map.Entry<K, V> lastEntry() { return at(descending ? start() : end() - 1); }
	public Map.Entry<K, V> pollFirstEntry() { return taken(firstEntry()); }
	public Map.Entry<K, V> pollLastEntry() { return taken(lastEntry()); }
	public Map.Entry<K, V> lowerEntry(K key) { return nearest(key, false, false); }
	public Map.Entry<K, V> floorEntry(K key) { return nearest(key, false, true); }
	public Map.Entry<K, V> ceilingEntry(K key) { return nearest(key, true, true); }
	public Map.Entry<K, V> higherEntry(K key) { return nearest(key, true, false); }
	public NavigableMap<K, V> headMap(K to, boolean inclusive) { return bounded(new Bound<>(to, inclusive), descending); }
	public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return bounded(new Bound<>(from, inclusive), !descending); }
	public NavigableMap<K, V> descendingMap() { return new TreeMap<K, V>(entries, order, low, high, !descending); }

	private NavigableMap<K, V> bounded(Bound<K> bound, boolean below) {
		return new TreeMap<K, V>(entries, order, below ? bound : low, below ? high : bound, descending);
	}
}
