package java.util;

public class TreeSet<E> extends MapSet<E> implements NavigableSet<E>, Serializable {
	private final NavigableMap<E, ?> sorted;

	public TreeSet() { this(new TreeMap<E, Object>()); }
	public TreeSet(Comparator<? super E> order) { this(new TreeMap<E, Object>(order)); }

	public TreeSet(Collection<? extends E> source) {
		this();
		addAll(source);
	}

	public TreeSet(SortedSet<E> source) {
		this(source.comparator());
		addAll(source);
	}

	TreeSet(NavigableMap<E, ?> sorted) {
		super(sorted);
		this.sorted = sorted;
	}

	public Comparator<? super E> comparator() { return sorted.comparator(); }
	public E first() { return sorted.firstKey(); }
	public E last() { return sorted.lastKey(); }
	public E lower(E item) { return sorted.lowerKey(item); }
	public E floor(E item) { return sorted.floorKey(item); }
	public E ceiling(E item) { return sorted.ceilingKey(item); }
	public E higher(E item) { return sorted.higherKey(item); }
	public E pollFirst() { return AbstractMap.keyOf(sorted.pollFirstEntry()); }
	public E pollLast() { return AbstractMap.keyOf(sorted.pollLastEntry()); }
	public NavigableSet<E> headSet(E to, boolean inclusive) { return sorted.headMap(to, inclusive).navigableKeySet(); }
	public NavigableSet<E> tailSet(E from, boolean inclusive) { return sorted.tailMap(from, inclusive).navigableKeySet(); }
	public NavigableSet<E> descendingSet() { return sorted.descendingKeySet(); }
}
