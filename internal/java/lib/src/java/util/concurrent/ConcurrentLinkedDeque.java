package java.util.concurrent;

public class ConcurrentLinkedDeque<E> extends ConcurrentLinkedQueue<E> implements Deque<E> {
	public ConcurrentLinkedDeque() {}
	public ConcurrentLinkedDeque(Collection<? extends E> source) { super(source); }

	public boolean offerFirst(E item) { ring.add(0, Objects.requireNonNull(item)); return true; }
	public boolean offerLast(E item) { return offer(item); }
	public E pollFirst() { return poll(); }
	public E pollLast() { return ring.pollLast(); }
	public E peekFirst() { return peek(); }
	public E peekLast() { return ring.peekLast(); }

	public Iterator<E> descendingIterator() {
		Object[] items = ring.toArray();
		Collections.reverse(Arrays.asList(items));
		return new SnapshotIterator<>(items, this);
	}
}
