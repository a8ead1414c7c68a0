package java.util;

/** A window on a list, which fails once the list changes behind it. */
final class SubList<E> extends AbstractList<E> {
	private final AbstractList<E> whole;
	private final int offset;
	private int size;

	SubList(AbstractList<E> whole, int offset, int size) {
		this.whole = whole;
		this.offset = offset;
		this.size = size;
		modCount = whole.modCount;
	}

	public int size() {
		whole.checkUnchanged(modCount);
		return size;
	}

	public E get(int index) { return whole.get(inWhole(index)); }
	public E set(int index, E item) { return whole.set(inWhole(index), item); }

	public void add(int index, E item) {
		checkPosition(index);
		whole.add(offset + index, item);
		resized(1);
	}

	public E remove(int index) {
		E removed = whole.remove(inWhole(index));
		resized(-1);
		return removed;
	}

	private int inWhole(int index) {
		Jdk.checkIndex(index, size());
		return offset + index;
	}

	private void resized(int by) {
		size += by;
		modCount = whole.modCount;
	}
}
