package java.util;

public class ArrayDeque<E> extends AbstractQueue<E> implements Deque<E>, Serializable {
	private final Ring<E> ring = new Ring<>();

	public ArrayDeque() {}
	public ArrayDeque(int capacity) {}
	public ArrayDeque(Collection<? extends E> source) { addAll(source); }

	public int size() { return ring.size(); }
	public boolean offerFirst(E item) { ring.add(0, Objects.requireNonNull(item)); return true; }
	public boolean offerLast(E item) { return ring.add(Objects.requireNonNull(item)); }
	public E pollFirst() { return ring.pollFirst(); }
	public E pollLast() { return ring.pollLast(); }
	public E peekFirst() { return ring.peekFirst(); }
	public E peekLast() { return ring.peekLast(); }
	public boolean offer(E item) { return offerLast(item); }
	public E poll() { return pollFirst(); }
	public E peek() { return peekFirst(); }
	public Iterator<E> iterator() { return ring.iterator(); }
	public Iterator<E> descendingIterator() { return Ring.backwards(ring); }
}
