package java.util.concurrent;

/** Writers take the monitor. An iterator walks a snapshot. */
public class CopyOnWriteArrayList<E> extends SynchronizedList<E> implements RandomAccess, Serializable {
	public CopyOnWriteArrayList() { super(new ArrayList<E>()); }
	public CopyOnWriteArrayList(Collection<? extends E> source) { super(new ArrayList<E>(source)); }
	public CopyOnWriteArrayList(E[] source) { this(Arrays.asList(source)); }

	public int size() { return list.size(); }
	public boolean isEmpty() { return list.isEmpty(); }
	public Object[] toArray() { return list.toArray(); }
	public String toString() { return Arrays.toString(toArray()); }
	public Iterator<E> iterator() { return new SnapshotIterator<>(toArray(), null); }
	public ListIterator<E> listIterator(int index) { return new ImmutableList<E>(new ArrayList<E>(list)).listIterator(index); }
	public void forEach(Consumer<? super E> action) { iterator().forEachRemaining(action); }
	public synchronized boolean addIfAbsent(E item) { return !contains(item) && add(item); }

	public E get(int index) {
		if (index >= 0 && index < size()) return list.get(index);
		return (E) toArray()[index];
	}
}
