package java.util.concurrent;

public class LinkedBlockingQueue<E> extends NativeQueue<E> {
	public LinkedBlockingQueue() { this(UNBOUNDED); }
	public LinkedBlockingQueue(int capacity) { super(LINKED, capacity, false); }

	public LinkedBlockingQueue(Collection<? extends E> items) {
		this();
		for (E item : items) super.offer(item);
	}
}
