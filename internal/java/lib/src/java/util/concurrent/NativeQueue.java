package java.util.concurrent;

/** The Java face of package pool's one queue, which plays every kind. */
abstract class NativeQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {
	// In the order of pool.QueueKind.
	static final int ARRAY = 0, LINKED = 1, DEQUE = 2, SYNCHRONOUS = 3, TRANSFER = 4, PRIORITY = 5, DELAY = 6, DELAYED_WORK = 7;
	static final int UNBOUNDED = Integer.MAX_VALUE;

	NativeQueue(int kind, int capacity, boolean fair) {
		if (capacity <= 0) throw new IllegalArgumentException();
		init(kind, capacity, fair);
	}

	public native boolean offer(E item);
	public native boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException;
	public native void put(E item) throws InterruptedException;
	public native E poll();
	public native E poll(long timeout, TimeUnit unit) throws InterruptedException;
	public native E take() throws InterruptedException;
	public native E peek();
	public native int size();
	public native boolean isEmpty();
	public native int remainingCapacity();
	public native boolean contains(Object item);
	public native boolean remove(Object item);
	public native void clear();
	public native Object[] toArray();

	public Iterator<E> iterator() { return new SnapshotIterator<E>(toArray(), this); }
	public int drainTo(Collection<? super E> into) { return drainTo(into, Integer.MAX_VALUE); }

	public int drainTo(Collection<? super E> into, int maxElements) {
		if (Objects.requireNonNull(into) == this) throw new IllegalArgumentException();
		Object[] taken = drain(maxElements);
		for (Object item : taken) into.add((E) item);
		return taken.length;
	}

	private native void init(int kind, int capacity, boolean fair);
	private native Object[] drain(int most);
}
