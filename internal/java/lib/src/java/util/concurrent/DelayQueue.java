package java.util.concurrent;

public class DelayQueue<E extends Delayed> extends OrderedQueue<E> {
	public DelayQueue() { super(DELAY, null); }

	public DelayQueue(Collection<? extends E> items) {
		this();
		addAll(items);
	}

	private Object admit(Object item) { return (Delayed) item; }
}
