package java.util.concurrent;

/** Grows and iterates as the JDK's does. A write locks the keys that share a stripe with its own; a read locks nothing. */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
	private static final class Stripe {
		/** The hash of the absent key whose value is being computed, or -1. */
		int reserved = -1;
	}

	private HashMap.Node<K, V>[] table;
	private final Stripe[] stripes = new Stripe[16];
	private int size, firstLength;

	public ConcurrentHashMap() {}

	public ConcurrentHashMap(int capacity) {
		if (capacity < 0) throw new IllegalArgumentException();
		firstLength = System.jdk() == 8 ? roomFor(capacity) : HashMap.powerOfTwo((int) (1 + capacity / 0.75));
	}

	public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }
	public ConcurrentHashMap(int capacity, float loadFactor, int concurrency) { firstLength = HashMap.powerOfTwo((int) (1.0 + Math.max(capacity, concurrency) / loadFactor)); }

	public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
		this(System.jdk() < 21 ? 10 : source.size());
		putAll(source);
	}

	public static <K> KeySetView<K, Boolean> newKeySet() { return new KeySetView<K, Boolean>(new ConcurrentHashMap<K, Boolean>()); }

	public static class KeySetView<K, V> extends MapSet<K> {
		KeySetView(ConcurrentHashMap<K, V> map) { super(map); }
	}

	private static int roomFor(int count) { return HashMap.powerOfTwo(count + count / 2 + 1); }
	private static int hashOf(Object key) { return HashMap.spread(Objects.requireNonNull(key)) & Integer.MAX_VALUE; }
	private int threshold() { return table.length - table.length / 4; }

	Map.Entry<K, V> find(Object key) { return find(key, hashOf(key)); }

	private HashMap.Node<K, V> find(Object key, int hash) {
		HashMap.Node<K, V> node = table == null ? null : table[hash & table.length - 1];
		while (node != null && !(node.hash == hash && (node.key == key || key.equals(node.key)))) node = node.next;
		return node;
	}

	public int size() { return size; }
	public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
	public Enumeration<V> elements() { return Collections.enumeration(values()); }
	public long mappingCount() { return size; }
	public boolean contains(Object value) { return containsValue(value); }
	public V put(K key, V value) { return swap(key, Objects.requireNonNull(value), old -> true); }
	public V putIfAbsent(K key, V value) { return swap(key, Objects.requireNonNull(value), old -> old == null); }
	public V replace(K key, V value) { return swap(key, Objects.requireNonNull(value), old -> old != null); }
	public V remove(Object key) { return swap((K) key, null, old -> true); }
	public boolean remove(Object key, Object expected) { return expected != null && expected.equals(swap((K) key, null, old -> expected.equals(old))); }
	public boolean replace(K key, V expected, V value) { return expected.equals(swap(key, Objects.requireNonNull(value), old -> expected.equals(old))); }

	public V getOrDefault(Object key, V fallback) {
		V value = get(key);
		return value != null ? value : fallback;
	}

	/** Stores a value, or removes on null, if the old value passes a test. It returns the old value. */
	private V swap(K key, V value, Predicate<V> test) {
		Object[] previous = {null};
		update(key, (k, old) -> {
			previous[0] = old;
			return test.test(old) ? value : old;
		});
		return (V) previous[0];
	}

	public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) { return update(key, function); }

	private V update(K key, BiFunction<? super K, ? super V, ? extends V> function) {
		int hash = hashOf(key), index = hash % stripes.length;
		Stripe stripe = stripes[index] != null ? stripes[index] : (stripes[index] = new Stripe());
		synchronized (stripe) {
			HashMap.Node<K, V> node = find(key, hash);
			int outer = stripe.reserved;
			if (outer >= 0 && (table == null || ((outer ^ hash) & table.length - 1) == 0)) throw new IllegalStateException("Recursive update");
			V value;
			try {
				if (node == null) stripe.reserved = hash;
				value = function.apply(key, node == null ? null : node.value);
			} finally {
				stripe.reserved = outer;
			}
			if (node == null) {
				if (value != null) add(new HashMap.Node<K, V>(hash, key, value));
			} else if (value == null) {
				unlink(current(node));
			} else {
				current(node).value = value;
			}
			return value;
		}
	}

	/** Growing copies nodes, so that a reader halfway along a chain can go on. This finds the copy. */
	private HashMap.Node<K, V> current(HashMap.Node<K, V> node) {
		HashMap.Node<K, V> copy = table[node.hash & table.length - 1];
		while (copy != null && copy.key != node.key) copy = copy.next;
		return copy != null ? copy : node;
	}

	private void add(HashMap.Node<K, V> node) {
		if (table == null) table = new HashMap.Node[firstLength > 0 ? firstLength : 16];
		if (HashMap.append(table, node) >= 8 && table.length < 64) presize(2 * table.length);
		for (size++; size >= threshold(); ) grow();
	}

	private void unlink(HashMap.Node<K, V> node) {
		HashMap.unchain(table, node);
		size--;
	}

	public void putAll(Map<? extends K, ? extends V> source) {
		if (System.jdk() < 21) presize(source.size());
		else if (table != null) presize(size + source.size());
		super.putAll(source);
	}

	private void presize(int count) {
		if (table == null) table = new HashMap.Node[Math.max(firstLength, roomFor(count))];
		while (roomFor(count) > threshold()) grow();
	}

	/** The end of a chain that stays together keeps its order; the nodes before it are reversed. */
	private void grow() {
		HashMap.Node<K, V>[] chains = new HashMap.Node[2 * table.length];
		int mask = chains.length - 1;
		for (HashMap.Node<K, V> head : table) {
			if (head == null) continue;
			HashMap.Node<K, V> tail = head;
			for (HashMap.Node<K, V> node = head; node != null; node = node.next) if (((node.hash ^ tail.hash) & mask) != 0) tail = node;
			chains[tail.hash & mask] = tail;
			for (HashMap.Node<K, V> node = head; node != tail; node = node.next) {
				HashMap.Node<K, V> copy = new HashMap.Node<>(node.hash, node.key, node.value);
				copy.next = chains[node.hash & mask];
				chains[node.hash & mask] = copy;
			}
		}
		table = chains;
	}

	public Set<Map.Entry<K, V>> entrySet() { return new EntrySet<>(this, () -> new Walk()); }

	/** Never fails. It sees the changes ahead of it, until the table grows. */
	private final class Walk implements Iterator<Map.Entry<K, V>> {
		private final HashMap.Node<K, V>[] chains = table;
		private HashMap.Node<K, V> coming = HashMap.following(chains, null);
		private K last;

		public boolean hasNext() { return coming != null; }

		public Map.Entry<K, V> next() {
			HashMap.Node<K, V> node = AbstractQueue.present(coming);
			coming = HashMap.following(chains, node);
			last = node.key;
			return new AbstractMap.SimpleEntry<K, V>(node.key, current(node).value) {
				public V setValue(V replacement) {
					put(key, replacement);
					return super.setValue(replacement);
				}
			};
		}

		public void remove() {
			if (last == null) throw new IllegalStateException();
			ConcurrentHashMap.this.remove(last);
			last = null;
		}
	}
}
