package java.util.stream;

/** Needs no combiner, since even a parallel stream hands its items to one container. */
public final class Collector<T, A, R> {
	final Supplier<A> supplier;
	final BiConsumer<A, T> accumulator;
	final Function<A, R> finisher;

	Collector(Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher) {
		this.supplier = supplier;
		this.accumulator = accumulator;
		this.finisher = finisher;
	}

	public static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner) {
		return new Collector<T, R, R>(supplier, accumulator, container -> container);
	}

	public static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher) {
		return new Collector<T, A, R>(supplier, accumulator, finisher);
	}
}
