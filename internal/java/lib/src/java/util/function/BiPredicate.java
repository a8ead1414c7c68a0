package java.util.function;

public interface BiPredicate<T, U> {
	boolean test(T t, U u);
	default BiPredicate<T, U> negate() { return (t, u) -> !test(t, u); }
}
