package java.util;

public final class Collections {
	private Collections() {}

	public static <T> List<T> emptyList() { return nCopies(0, null); }
	public static <T> Set<T> emptySet() { return new ImmutableSet<T>(new ArrayList<T>()); }
	public static <K, V> Map<K, V> emptyMap() { return ImmutableMap.ofPairs(); }
	public static <T> Iterator<T> emptyIterator() { return new SnapshotIterator<>(new Object[0], null); }
	public static <T> List<T> singletonList(T item) { return nCopies(1, item); }
	public static <T> Set<T> singleton(T item) { return new ImmutableSet<T>(singletonList(item)); }
	public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) { return new ImmutableSet<T>(items); }
	public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ImmutableList<T>(list); }
	public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ImmutableSet<T>(set); }
	public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new ImmutableMap<K, V>(map); }
	public static <T> Collection<T> synchronizedCollection(Collection<T> items) { return new SynchronizedCollection<>(items); }
	public static <T> List<T> synchronizedList(List<T> list) { return new SynchronizedList<>(list); }
	public static <T> Set<T> synchronizedSet(Set<T> set) { return new SynchronizedSet<>(set); }
	public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new SynchronizedMap<>(map); }
	public static <T> Set<T> newSetFromMap(Map<T, Boolean> map) { return new MapSet<>(map); }

	public static <K, V> Map<K, V> singletonMap(K key, V value) {
		Map<K, V> map = new HashMap<>();
		map.put(key, value);
		return new ImmutableMap<>(map);
	}

	public static <T> List<T> nCopies(int count, T item) {
		if (count < 0) throw new IllegalArgumentException("List length = " + count);
		return new AbstractList<T>() {
			public int size() { return count; }
			public void sort(Comparator<? super T> order) { if (count > 1) super.sort(order); }

			public T get(int index) {
				if (index < 0 || index >= count) throw new IndexOutOfBoundsException(count == 0 ? "Index: " + index : Jdk.indexAndSize(index, count));
				return item;
			}
		};
	}

	public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }
	public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return (a, b) -> Sorting.compare(order, b, a); }
	public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
	public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
	public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) { return Sorting.search(list.size(), i -> list.get(i).compareTo(key)); }
	public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) { return Sorting.search(list.size(), i -> Sorting.<T>compare(order, list.get(i), key)); }
	public static <T extends Comparable<? super T>> T max(Collection<? extends T> items) { return Collections.<T>max(items, null); }
	public static <T extends Comparable<? super T>> T min(Collection<? extends T> items) { return Collections.<T>min(items, null); }
	public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) { return Collections.<T>max(items, reverseOrder(order)); }

	public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
		Iterator<? extends T> rest = items.iterator();
		T best = rest.next();
		while (rest.hasNext()) {
			T item = rest.next();
			if (Sorting.compare(order, item, best) > 0) best = item;
		}
		return best;
	}

	public static <T> boolean addAll(Collection<? super T> into, T... items) {
		boolean changed = false;
		for (T item : items) changed |= into.add(item);
		return changed;
	}

	public static <T> Enumeration<T> enumeration(Collection<T> items) {
		Iterator<T> rest = new SnapshotIterator<>(items.toArray(), null);
		return new Enumeration<T>() {
			public boolean hasMoreElements() { return rest.hasNext(); }
			public T nextElement() { return rest.next(); }
		};
	}

	public static int frequency(Collection<?> items, Object wanted) {
		int count = 0;
		for (Object item : items) if (Objects.equals(wanted, item)) count++;
		return count;
	}

	public static boolean disjoint(Collection<?> some, Collection<?> others) { return some.stream().noneMatch(item -> others.contains(item)); }
	public static <T> void fill(List<? super T> list, T item) { for (int i = 0; i < list.size(); i++) list.set(i, item); }

	public static void swap(List<?> list, int i, int j) {
		List<Object> items = (List<Object>) list;
		items.set(i, items.set(j, items.get(i)));
	}

	public static void reverse(List<?> list) {
		for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
	}

	public static void shuffle(List<?> list) { shuffle(list, new Random()); }

	public static void shuffle(List<?> list, Random random) {
		for (int i = list.size() - 1; i > 0; i--) swap(list, i, random.nextInt(i + 1));
	}
}
