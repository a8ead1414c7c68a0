package java.util;

public abstract class AbstractMap<K, V> implements Map<K, V> {
	protected AbstractMap() {}

	Map.Entry<K, V> find(Object key) {
		for (Map.Entry<K, V> entry : entrySet()) if (Objects.equals(key, entry.getKey())) return entry;
		return null;
	}

	public int size() { return entrySet().size(); }
	public boolean isEmpty() { return size() == 0; }
	public boolean containsKey(Object key) { return find(key) != null; }
	public boolean containsValue(Object value) { return values().contains(value); }
	public V get(Object key) { return valueOf(find(key)); }
	public V put(K key, V value) { throw new UnsupportedOperationException(); }
	public void clear() { entrySet().clear(); }
	public Set<K> keySet() { return new KeySet<>(this); }
	public int hashCode() { return entrySet().hashCode(); }

	public V remove(Object key) {
		Map.Entry<K, V> entry = find(key);
		if (entry != null) entrySet().remove(entry);
		return valueOf(entry);
	}

	public void putAll(Map<? extends K, ? extends V> source) {
		for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) put(entry.getKey(), entry.getValue());
	}

	public Collection<V> values() { return valuesOf(this); }

	static <K, V> Collection<V> valuesOf(Map<K, V> map) {
		return new AbstractCollection<V>() {
			public int size() { return map.size(); }
			public Iterator<V> iterator() { return new MappedIterator<Map.Entry<K, V>, V>(map.entrySet().iterator(), entry -> entry.getValue(), true); }
		};
	}

	public boolean equals(Object other) {
		if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
		for (Map.Entry<K, V> entry : entrySet()) {
			if (!map.containsKey(entry.getKey()) || !Objects.equals(entry.getValue(), map.get(entry.getKey()))) return false;
		}
		return true;
	}

	public String toString() {
		StringJoiner text = new StringJoiner(", ", "{", "}");
		for (Map.Entry<K, V> entry : entrySet()) text.add(shown(entry.getKey()) + "=" + shown(entry.getValue()));
		return text.toString();
	}

	private Object shown(Object part) { return part == this ? "(this Map)" : part; }

	static <V> V valueOf(Map.Entry<?, V> entry) { return entry == null ? null : entry.getValue(); }
	static <K> K keyOf(Map.Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }
	static <K, V> Map.Entry<K, V> frozen(Map.Entry<K, V> entry) { return entry == null ? null : new SimpleImmutableEntry<K, V>(entry.getKey(), entry.getValue()); }

	public static class SimpleEntry<K, V> implements Map.Entry<K, V> {
		final K key;
		V value;

		public SimpleEntry(K key, V value) {
			this.key = key;
			this.value = value;
		}

		public K getKey() { return key; }
		public V getValue() { return value; }
		public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
		public String toString() { return key + "=" + value; }

		public V setValue(V replacement) {
			V old = value;
			value = replacement;
			return old;
		}

		public boolean equals(Object other) {
			return other instanceof Map.Entry<?, ?> entry && Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
		}
	}

	public static class SimpleImmutableEntry<K, V> extends SimpleEntry<K, V> {
		public SimpleImmutableEntry(K key, V value) { super(key, value); }

		public V setValue(V replacement) { throw new UnsupportedOperationException(); }
	}
}
