package java.util.concurrent;

public class PriorityBlockingQueue<E> extends OrderedQueue<E> {
	public PriorityBlockingQueue() { super(PRIORITY, null); }
	public PriorityBlockingQueue(int initialCapacity) { this(initialCapacity, null); }

	public PriorityBlockingQueue(int initialCapacity, Comparator<? super E> comparator) {
		super(PRIORITY, comparator);
		if (initialCapacity < 1) throw new IllegalArgumentException();
	}

	public PriorityBlockingQueue(Collection<? extends E> items) {
		this();
		for (E item : items) super.offer(item);
	}

	public Comparator<? super E> comparator() { return ordering; }
}
