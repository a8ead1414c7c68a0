package java.util;

public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {
	private final Ring<E> ring = new Ring<>();

	public LinkedList() {}
	public LinkedList(Collection<? extends E> source) { addAll(source); }

	public int size() { return ring.size(); }
	public E get(int index) { return ring.get(checked(index)); }
	public E set(int index, E item) { return ring.set(checked(index), item); }
	public boolean addAll(Collection<? extends E> source) { return addAll(size(), source); }
	public Object clone() { return new LinkedList<E>(this); }

	public void add(int index, E item) {
		checkPosition(index);
		modCount++;
		ring.add(index, item);
	}

	public E remove(int index) {
		E removed = ring.remove(checked(index));
		modCount++;
		return removed;
	}

	private int checked(int index) {
		if (index < 0 || index >= size()) throw new IndexOutOfBoundsException(Jdk.indexAndSize(index, size()));
		return index;
	}

	public void addFirst(E item) { add(0, item); }
	public void addLast(E item) { add(size(), item); }
	public E getFirst() { return nonEmpty(ring).peekFirst(); }
	public E getLast() { return nonEmpty(ring).peekLast(); }
	public E removeFirst() { return nonEmpty(this).pollFirst(); }
	public E removeLast() { return nonEmpty(this).pollLast(); }
	public E peekFirst() { return ring.peekFirst(); }
	public E peekLast() { return ring.peekLast(); }
	public E pollFirst() { return isEmpty() ? null : remove(0); }
	public E pollLast() { return isEmpty() ? null : remove(size() - 1); }
	public boolean offerFirst(E item) { addFirst(item); return true; }
	public boolean offerLast(E item) { addLast(item); return true; }
	public boolean offer(E item) { return add(item); }
	public E peek() { return peekFirst(); }
	public E poll() { return pollFirst(); }
	public E element() { return getFirst(); }
	public E remove() { return removeFirst(); }
	public Iterator<E> descendingIterator() { return Ring.backwards(this); }
}
