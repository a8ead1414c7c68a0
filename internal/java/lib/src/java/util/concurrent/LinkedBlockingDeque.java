package java.util.concurrent;

public class LinkedBlockingDeque<E> extends NativeQueue<E> implements BlockingDeque<E> {
	public LinkedBlockingDeque() { this(UNBOUNDED); }
	public LinkedBlockingDeque(int capacity) { super(DEQUE, capacity, false); }

	public LinkedBlockingDeque(Collection<? extends E> items) {
		this();
		for (E item : items) super.offer(item);
	}

	public native boolean offerFirst(E item);
	public native boolean offerLast(E item);
	public native boolean offerFirst(E item, long timeout, TimeUnit unit) throws InterruptedException;
	public native boolean offerLast(E item, long timeout, TimeUnit unit) throws InterruptedException;
	public native void putFirst(E item) throws InterruptedException;
	public native void putLast(E item) throws InterruptedException;
	public native E pollFirst();
	public native E pollLast();
	public native E pollFirst(long timeout, TimeUnit unit) throws InterruptedException;
	public native E pollLast(long timeout, TimeUnit unit) throws InterruptedException;
	public native E takeFirst() throws InterruptedException;
	public native E takeLast() throws InterruptedException;
	public native E peekLast();
	public E peekFirst() { return super.peek(); }

	public boolean add(E item) {
		addLast(item);
		return true;
	}

	public Iterator<E> descendingIterator() {
		List<Object> items = Arrays.asList(toArray());
		Collections.reverse(items);
		return new SnapshotIterator<E>(items.toArray(), this);
	}
}
