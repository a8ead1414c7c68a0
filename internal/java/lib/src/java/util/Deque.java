package java.util;

public interface Deque<E> extends Queue<E> {
	boolean offerFirst(E item);
	boolean offerLast(E item);
	E pollFirst();
	E pollLast();
	E peekFirst();
	E peekLast();
	Iterator<E> descendingIterator();

	default void addFirst(E item) { if (!offerFirst(item)) throw new IllegalStateException("Deque full"); }
	default void addLast(E item) { if (!offerLast(item)) throw new IllegalStateException("Deque full"); }
	default E removeFirst() { return AbstractQueue.present(pollFirst()); }
	default E removeLast() { return AbstractQueue.present(pollLast()); }
	default E getFirst() { return AbstractQueue.present(peekFirst()); }
	default E getLast() { return AbstractQueue.present(peekLast()); }
	default void push(E item) { addFirst(item); }
	default E pop() { return removeFirst(); }
	default boolean removeFirstOccurrence(Object item) { return remove(item); }
	default boolean removeLastOccurrence(Object item) { return AbstractCollection.removeFirstIn(descendingIterator(), item); }
}
