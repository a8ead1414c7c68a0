package java.util;

public class Vector<E> extends SynchronizedList<E> implements RandomAccess, Serializable {
	public Vector() { super(new ArrayList<E>()); }
	public Vector(int capacity) { super(new ArrayList<E>(capacity)); }
	public Vector(Collection<? extends E> source) { super(new ArrayList<E>(source)); }

	public synchronized E get(int index) { return list.get(checked(index)); }
	public synchronized E set(int index, E item) { return list.set(checked(index), item); }
	public synchronized E remove(int index) { return list.remove(checked(index)); }
	public synchronized E firstElement() { return AbstractList.nonEmpty(list).get(0); }
	public synchronized E lastElement() { return AbstractList.nonEmpty(list).get(size() - 1); }
	public E elementAt(int index) { return get(index); }
	public Enumeration<E> elements() { return Collections.enumeration(this); }
	public void addElement(E item) { add(item); }
	public boolean removeElement(Object item) { return remove(item); }
	public void removeAllElements() { clear(); }

	private int checked(int index) {
		if (index >= size()) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + index);
		return index;
	}
}
