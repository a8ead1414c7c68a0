package java.util;

/** A binary heap. Ties and iteration come out in the JDK's order, which is not the order of arrival. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
	private final ArrayList<E> heap = new ArrayList<>();
	private final Comparator<? super E> order;

	public PriorityQueue() { this(1, null); }
	public PriorityQueue(int capacity) { this(capacity, null); }
	public PriorityQueue(Comparator<? super E> order) { this(1, order); }

	public PriorityQueue(int capacity, Comparator<? super E> order) {
		if (capacity < 1) throw new IllegalArgumentException();
		this.order = order;
	}

	public PriorityQueue(Collection<? extends E> source) {
		order = source instanceof PriorityQueue<?> queue ? (Comparator<E>) queue.comparator()
			: source instanceof SortedSet<?> set ? (Comparator<E>) set.comparator() : null;
		heap.addAll(source);
		restoreOrder();
	}

	public Comparator<? super E> comparator() { return order; }
	public int size() { return heap.size(); }
	public E peek() { return heap.isEmpty() ? null : heap.get(0); }
	public E poll() { return heap.isEmpty() ? null : removeAt(0); }
	public void clear() { heap.clear(); }
	public Iterator<E> iterator() { return new SnapshotIterator<>(heap.toArray(), this); }

	public boolean offer(E item) {
		Objects.requireNonNull(item);
		if (order == null && System.jdk() > 8) Objects.requireNonNull((Comparable<?>) item);
		int place = placeAbove(heap.size(), item);
		heap.add(item);
		lift(heap.size() - 1, place);
		return true;
	}

	public boolean remove(Object item) {
		int index = heap.indexOf(item);
		if (index >= 0) removeAt(index);
		return index >= 0;
	}

	public boolean removeIf(Predicate<? super E> filter) {
		if (System.jdk() == 8) return super.removeIf(filter);
		boolean removed = heap.removeIf(filter);
		restoreOrder();
		return removed;
	}

	private void restoreOrder() {
		for (int i = heap.size() / 2 - 1; i >= 0; i--) sink(i);
	}

	private E removeAt(int index) {
		E last = heap.remove(heap.size() - 1);
		if (index == heap.size()) return last;
		E removed = heap.set(index, last);
		if (sink(index) == index) lift(index, placeAbove(index, last));
		return removed;
	}

	private int placeAbove(int index, E item) {
		while (index > 0 && Sorting.compare(order, item, heap.get((index - 1) / 2)) < 0) index = (index - 1) / 2;
		return index;
	}

	private void lift(int index, int place) {
		for (; index != place; index = (index - 1) / 2) Collections.swap(heap, index, (index - 1) / 2);
	}

	private int sink(int index) {
		for (int child; (child = 2 * index + 1) < heap.size(); index = child) {
			if (child + 1 < heap.size() && Sorting.compare(order, heap.get(child), heap.get(child + 1)) > 0) child++;
			if (Sorting.compare(order, heap.get(index), heap.get(child)) <= 0) break;
			Collections.swap(heap, index, child);
		}
		return index;
	}
}
