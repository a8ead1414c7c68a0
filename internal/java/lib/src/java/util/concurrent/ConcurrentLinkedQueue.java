package java.util.concurrent;

/** Needs no lock, since no change to a Ring lets another thread in halfway. An iterator walks a snapshot. */
public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Serializable {
	final Ring<E> ring = new Ring<>();

	public ConcurrentLinkedQueue() {}
	public ConcurrentLinkedQueue(Collection<? extends E> source) { addAll(source); }

	public int size() { return ring.size(); }
	public boolean offer(E item) { return ring.add(Objects.requireNonNull(item)); }
	public E poll() { return ring.pollFirst(); }
	public E peek() { return ring.peekFirst(); }
	public Iterator<E> iterator() { return new SnapshotIterator<>(ring.toArray(), this); }

	public boolean remove(Object item) {
		for (E candidate : this) {
			if (!candidate.equals(item)) continue;
			for (int i = 0; i < ring.size(); i++) if (ring.get(i) == candidate) return ring.remove(i) != null;
		}
		return false;
	}
}
