package java.util.concurrent;

public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
	private final CopyOnWriteArrayList<E> list = new CopyOnWriteArrayList<>();

	public CopyOnWriteArraySet() {}
	public CopyOnWriteArraySet(Collection<? extends E> source) { addAll(source); }

	public int size() { return list.size(); }
	public Iterator<E> iterator() { return list.iterator(); }
	public boolean add(E item) { return list.addIfAbsent(item); }
	public boolean remove(Object item) { return list.remove(item); }
	public boolean removeIf(Predicate<? super E> filter) { return list.removeIf(filter); }
}
