package java.util;

public class Hashtable<K, V> extends SynchronizedMap<K, V> implements Serializable {
	public Hashtable() { this(11); }
	public Hashtable(int capacity) { super(new Buckets<K, V>(Math.max(capacity, 1))); }

	public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
	public Enumeration<V> elements() { return Collections.enumeration(values()); }

	/** An odd number of chains with the newest entry first, walked from the last chain. */
	private static final class Buckets<K, V> extends AbstractMap<K, V> {
		private ArrayList<Map.Entry<K, V>>[] chains;
		private int size;

		Buckets(int capacity) { chains = new ArrayList[capacity]; }

		private ArrayList<Map.Entry<K, V>> chain(Object key) {
			int index = (key.hashCode() & Integer.MAX_VALUE) % chains.length;
			if (chains[index] == null) chains[index] = new ArrayList<>(1);
			return chains[index];
		}

		Map.Entry<K, V> find(Object key) {
			for (Map.Entry<K, V> entry : chain(key)) if (entry.getKey().equals(key)) return entry;
			return null;
		}

		public int size() { return size; }

		public V put(K key, V value) {
			Objects.requireNonNull(value);
			Map.Entry<K, V> entry = find(key);
			if (entry != null) return entry.setValue(value);
			if (size++ >= chains.length * 3 / 4) {
				List<Map.Entry<K, V>> all = all();
				chains = new ArrayList[2 * chains.length + 1];
				for (Map.Entry<K, V> moved : all) chain(moved.getKey()).add(0, moved);
			}
			chain(key).add(0, new AbstractMap.SimpleEntry<>(key, value));
			return null;
		}

		public V remove(Object key) {
			Map.Entry<K, V> entry = find(key);
			if (entry == null) return null;
			chain(key).remove(entry);
			size--;
			return entry.getValue();
		}

		private List<Map.Entry<K, V>> all() {
			List<Map.Entry<K, V>> all = new ArrayList<>();
			for (int i = chains.length - 1; i >= 0; i--) if (chains[i] != null) all.addAll(chains[i]);
			return all;
		}

		public Set<Map.Entry<K, V>> entrySet() {
			return new EntrySet<>(this, () -> new FailFastIterator<>(new SnapshotIterator<>(all().toArray(), entrySet()), size, () -> size));
		}
	}
}
