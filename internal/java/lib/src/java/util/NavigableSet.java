package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
	E lower(E item);
	E floor(E item);
	E ceiling(E item);
	E higher(E item);
	E pollFirst();
	E pollLast();
	NavigableSet<E> headSet(E to, boolean inclusive);
	NavigableSet<E> tailSet(E from, boolean inclusive);
	NavigableSet<E> descendingSet();

	default SortedSet<E> headSet(E to) { return headSet(to, false); }
	default SortedSet<E> tailSet(E from) { return tailSet(from, true); }
	default SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
	default NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) { return tailSet(from, fromInclusive).headSet(to, toInclusive); }
	default Iterator<E> descendingIterator() { return descendingSet().iterator(); }
}
