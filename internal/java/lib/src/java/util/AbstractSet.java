package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
	protected AbstractSet() {}

	public boolean equals(Object other) {
		return other == this || other instanceof Set<?> set && set.size() == size() && containsAll(set);
	}

	public int hashCode() {
		int sum = 0;
		for (E item : this) sum += Objects.hashCode(item);
		return sum;
	}
}
