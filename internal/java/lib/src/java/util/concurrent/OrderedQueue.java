package java.util.concurrent;

/** A heap never fills, so every way to add goes through offer. */
abstract class OrderedQueue<E> extends NativeQueue<E> {
	final Comparator<? super E> ordering;

	OrderedQueue(int kind, Comparator<? super E> ordering) {
		super(kind, UNBOUNDED, false);
		this.ordering = ordering;
	}

	public void put(E item) { offer(item); }
	public boolean offer(E item, long timeout, TimeUnit unit) { return offer(item); }

	// The pool's queue calls these two.
	private int order(Object a, Object b) { return ordering != null ? ordering.compare((E) a, (E) b) : ((Comparable<Object>) a).compareTo(b); }
	private Object admit(Object item) { return ordering != null ? item : (Comparable<?>) item; }
}
