package java.util.concurrent;

public class DelayQueue<E extends Delayed> extends OrderedQueue<E> {
	public DelayQueue() { super(DELAY, null); }

	public DelayQueue(Collection<? extends E> items) {
		this();
		addAll(items);
	}

	// Declared again so that a raw DelayQueue gives a Delayed.
	public E take() throws InterruptedException { return super.take(); }
	public E poll() { return super.poll(); }
	public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }
	public E peek() { return super.peek(); }

	private Object admit(Object item) { return (Delayed) item; }
}
