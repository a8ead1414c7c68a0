package java.util.concurrent;

public class ConcurrentLinkedDeque<E> extends ConcurrentLinkedQueue<E> implements Deque<E> {
	public ConcurrentLinkedDeque() {}
	public ConcurrentLinkedDeque(Collection<? extends E> source) { super(source); }

	public boolean offerFirst(E item) { ring.add(0, slot(-1, item)); return true; }
	public boolean offerLast(E item) { return offer(item); }
	public E pollFirst() { return poll(); }
	public E pollLast() { return itemOf(ring.pollLast()); }
	public E peekFirst() { return peek(); }
	public E peekLast() { return itemOf(ring.peekLast()); }
	public Iterator<E> descendingIterator() { return new Walk(ring.peekLast(), false); }
}
