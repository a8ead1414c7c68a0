package java.lang;

public interface Iterable<T> {
	Iterator<T> iterator();

	default void forEach(Consumer<? super T> action) {
		for (T item : this) action.accept(item);
	}
}
