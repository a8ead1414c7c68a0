package java.util.concurrent;

public class ConcurrentSkipListSet<E> extends MapSet<E> {
	private final ConcurrentSkipListMap<E, Object> sorted = (ConcurrentSkipListMap<E, Object>) map;

	public ConcurrentSkipListSet() { this(null); }
	public ConcurrentSkipListSet(Comparator<? super E> order) { super(new ConcurrentSkipListMap<E, Object>(order)); }

	public E first() { return sorted.firstKey(); }
	public E last() { return sorted.lastKey(); }
	public E pollFirst() { return AbstractMap.keyOf(sorted.pollFirstEntry()); }
	public E pollLast() { return AbstractMap.keyOf(sorted.pollLastEntry()); }
}
