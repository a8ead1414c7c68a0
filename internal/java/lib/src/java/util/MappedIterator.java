package java.util;

/** Shows each item of another iterator through a function. */
final class MappedIterator<T, E> implements Iterator<E> {
	private final Iterator<? extends T> source;
	private final Function<T, E> view;
	private final boolean removes;

	MappedIterator(Iterator<? extends T> source, Function<T, E> view, boolean removes) {
		this.source = source;
		this.view = view;
		this.removes = removes;
	}

	public boolean hasNext() { return source.hasNext(); }
	public E next() { return view.apply(source.next()); }

	public void remove() {
		if (!removes) throw new UnsupportedOperationException();
		source.remove();
	}
}
