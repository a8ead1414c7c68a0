package java.util.concurrent;

public interface BlockingQueue<E> extends Queue<E> {
	void put(E item) throws InterruptedException;
	boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException;
	E take() throws InterruptedException;
	E poll(long timeout, TimeUnit unit) throws InterruptedException;
	int remainingCapacity();
	int drainTo(Collection<? super E> into);
	int drainTo(Collection<? super E> into, int maxElements);

	/** What shutdownNow does to a queue: drain it, then remove whatever it kept. */
	private Object[] drainAll() {
		List<Object> taken = new ArrayList<>();
		drainTo(taken);
		if (!isEmpty()) for (Object kept : toArray()) if (remove(kept)) taken.add(kept);
		return taken.toArray();
	}
}
