package java.util.concurrent;

/** Needs no lock, since no change to a Ring lets another thread in halfway. */
public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Serializable {
	/** Places rise from the head to the tail, so an iterator finds its way on after any change. */
	record Slot<E>(long place, E item) {}

	final Ring<Slot<E>> ring = new Ring<>();
	private long placed;

	public ConcurrentLinkedQueue() {}
	public ConcurrentLinkedQueue(Collection<? extends E> source) { addAll(source); }

	public int size() { return ring.size(); }
	public boolean offer(E item) { return ring.add(slot(1, item)); }
	public E poll() { return itemOf(ring.pollFirst()); }
	public E peek() { return itemOf(ring.peekFirst()); }
	public Iterator<E> iterator() { return new Walk(ring.peekFirst(), true); }

	public boolean remove(Object item) {
		for (Walk walk = new Walk(ring.peekFirst(), true); item != null && walk.hasNext(); ) {
			if (item.equals(walk.next()) && unlink(walk.last)) return true;
		}
		return false;
	}

	final Slot<E> slot(int side, E item) { return new Slot<E>(side * ++placed, Objects.requireNonNull(item)); }
	static <E> E itemOf(Slot<E> slot) { return slot == null ? null : slot.item; }
	private int indexOf(Slot<E> slot) { return Sorting.search(ring.size(), i -> Long.compare(ring.get(i).place, slot.place)); }

	private boolean unlink(Slot<E> slot) {
		int index = indexOf(slot);
		return index >= 0 && ring.remove(index) != null;
	}

	/** Never fails, and sees the changes ahead of it. */
	final class Walk implements Iterator<E> {
		private final boolean forwards;
		private Slot<E> last, coming;

		Walk(Slot<E> first, boolean forwards) {
			coming = first;
			this.forwards = forwards;
		}

		public boolean hasNext() { return coming != null; }

		public E next() {
			last = present(coming);
			int found = indexOf(last), index = (found < 0 ? ~found : found) + (!forwards ? -1 : found < 0 ? 0 : 1);
			coming = index >= 0 && index < ring.size() ? ring.get(index) : null;
			return last.item;
		}

		public void remove() {
			if (last == null) throw new IllegalStateException();
			unlink(last);
			last = null;
		}
	}
}
