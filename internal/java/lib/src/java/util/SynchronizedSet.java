package java.util;

final class SynchronizedSet<E> extends SynchronizedCollection<E> implements Set<E> {
	SynchronizedSet(Set<E> items) { super(items); }
}
