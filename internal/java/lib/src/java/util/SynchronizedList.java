package java.util;

class SynchronizedList<E> extends SynchronizedCollection<E> implements List<E> {
	final List<E> list;

	SynchronizedList(List<E> list) {
		super(list);
		this.list = list;
	}

	public ListIterator<E> listIterator() { return listIterator(0); }
	public ListIterator<E> listIterator(int index) { return list.listIterator(index); }
	public synchronized E get(int index) { return list.get(index); }
	public synchronized E set(int index, E item) { return list.set(index, item); }
	public synchronized void add(int index, E item) { list.add(index, item); }
	public synchronized E remove(int index) { return list.remove(index); }
	public synchronized boolean addAll(int index, Collection<? extends E> others) { return list.addAll(index, others); }
	public synchronized int indexOf(Object item) { return list.indexOf(item); }
	public synchronized int lastIndexOf(Object item) { return list.lastIndexOf(item); }
	public synchronized List<E> subList(int from, int to) { return list.subList(from, to); }
	public synchronized void sort(Comparator<? super E> order) { list.sort(order); }
	public synchronized void replaceAll(UnaryOperator<E> operator) { list.replaceAll(operator); }
}
