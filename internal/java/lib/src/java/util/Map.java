package java.util;

public interface Map<K, V> {
	int size();
	boolean isEmpty();
	boolean containsKey(Object key);
	boolean containsValue(Object value);
	V get(Object key);
	V put(K key, V value);
	V remove(Object key);
	void putAll(Map<? extends K, ? extends V> source);
	void clear();
	Set<K> keySet();
	Collection<V> values();
	Set<Map.Entry<K, V>> entrySet();

	interface Entry<K, V> {
		K getKey();
		V getValue();
		V setValue(V value);

		static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey() { return (a, b) -> a.getKey().compareTo(b.getKey()); }
		static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue() { return (a, b) -> a.getValue().compareTo(b.getValue()); }
		static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) { return (a, b) -> order.compare(a.getKey(), b.getKey()); }
		static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) { return (a, b) -> order.compare(a.getValue(), b.getValue()); }
	}

	default V getOrDefault(Object key, V fallback) {
		V value = get(key);
		return value != null || containsKey(key) ? value : fallback;
	}

	default void forEach(BiConsumer<? super K, ? super V> action) {
		for (Map.Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue());
	}

	default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
		for (Map.Entry<K, V> entry : entrySet()) entry.setValue(function.apply(entry.getKey(), entry.getValue()));
	}

	default V putIfAbsent(K key, V value) {
		V old = get(key);
		return old != null ? old : put(key, value);
	}

	default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

	default boolean replace(K key, V expected, V value) {
		boolean matches = containsKey(key) && Objects.equals(get(key), expected);
		if (matches) put(key, value);
		return matches;
	}

	default boolean remove(Object key, Object expected) {
		boolean matches = containsKey(key) && Objects.equals(get(key), expected);
		if (matches) remove(key);
		return matches;
	}

	default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
		V value = function.apply(key, get(key));
		if (value == null) remove(key);
		else put(key, value);
		return value;
	}

	default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
		V value = get(key);
		return value != null ? value : compute(key, (k, old) -> old != null ? old : function.apply(k));
	}

	default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
		return get(key) == null ? null : compute(key, (k, old) -> old == null ? null : function.apply(k, old));
	}

	default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
		Objects.requireNonNull(value);
		return compute(key, (k, old) -> old == null ? value : function.apply(old, value));
	}

	@Since(9) static <K, V> Map<K, V> of() { return ImmutableMap.ofPairs(); }
	@Since(9) static <K, V> Map<K, V> of(K k1, V v1) { return ImmutableMap.ofPairs(k1, v1); }
	@Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) { return ImmutableMap.ofPairs(k1, v1, k2, v2); }
	@Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) { return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3); }
	@Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) { return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4); }
	@Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) { return ImmutableMap.ofPairs(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5); }
	@Since(9) static <K, V> Map.Entry<K, V> entry(K key, V value) { return new AbstractMap.SimpleImmutableEntry<>(Objects.requireNonNull(key), Objects.requireNonNull(value)); }
	@Since(10) static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> source) { return new ImmutableMap<K, V>(new LinkedHashMap<K, V>(source)); }

	@Since(9) static <K, V> Map<K, V> ofEntries(Map.Entry<? extends K, ? extends V>... entries) {
		List<Object> pairs = new ArrayList<>();
		for (Map.Entry<?, ?> entry : entries) Collections.addAll(pairs, entry.getKey(), entry.getValue());
		return ImmutableMap.ofPairs(pairs.toArray());
	}
}
