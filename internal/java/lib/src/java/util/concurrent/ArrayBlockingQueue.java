package java.util.concurrent;

public class ArrayBlockingQueue<E> extends NativeQueue<E> {
	public ArrayBlockingQueue(int capacity) { this(capacity, false); }
	public ArrayBlockingQueue(int capacity, boolean fair) { super(ARRAY, capacity, fair); }

	public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> items) {
		this(capacity, fair);
		for (E item : items) if (!super.offer(item)) throw new IllegalArgumentException();
	}
}
