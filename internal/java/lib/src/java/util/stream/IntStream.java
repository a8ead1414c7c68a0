package java.util.stream;

public final class IntStream implements AutoCloseable {
	private final Stream<Integer> boxed;

	IntStream(Stream<Integer> boxed) { this.boxed = boxed; }

	public static IntStream empty() { return of(); }
	public static IntStream of(int... values) { return Arrays.stream(values); }
	public static IntStream generate(IntSupplier source) { return new IntStream(Stream.<Integer>generate(() -> source.getAsInt())); }
	public static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, x -> true, next); }
	@Since(9) public static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) { return new IntStream(Stream.<Integer>iterate(seed, x -> goesOn.test(x), x -> next.applyAsInt(x))); }
	public static IntStream concat(IntStream a, IntStream b) { return new IntStream(Stream.<Integer>concat(a.boxed, b.boxed)); }
	public static IntStream range(int from, int to) { return new IntStream(Stream.<Integer>counting(from, to, i -> (int) i)); }
	public static IntStream rangeClosed(int from, int last) { return new IntStream(Stream.<Integer>counting(from, last + 1L, i -> (int) i)); }

	public Stream<Integer> boxed() { return boxed; }
	public IntStream parallel() { boxed.parallel(); return this; }
	public IntStream sequential() { boxed.sequential(); return this; }
	public boolean isParallel() { return boxed.isParallel(); }
	public void close() { boxed.close(); }
	public IntStream filter(IntPredicate filter) { return new IntStream(boxed.filter(x -> filter.test(x))); }
	public IntStream peek(IntConsumer action) { return new IntStream(boxed.peek(x -> action.accept(x))); }
	public IntStream limit(long most) { return new IntStream(boxed.limit(most)); }
	public IntStream skip(long count) { return new IntStream(boxed.skip(count)); }
	public IntStream sorted() { return new IntStream(boxed.sorted()); }
	public IntStream distinct() { return new IntStream(boxed.distinct()); }
	@Since(9) public IntStream takeWhile(IntPredicate test) { return new IntStream(boxed.takeWhile(x -> test.test(x))); }
	public IntStream flatMap(IntFunction<? extends IntStream> mapper) { return boxed.flatMapToInt(x -> mapper.apply(x)); }
	public IntStream map(IntUnaryOperator mapper) { return boxed.mapToInt(x -> mapper.applyAsInt(x)); }
	public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) { return boxed.<U>map(x -> mapper.apply(x)); }
	public LongStream mapToLong(IntToLongFunction mapper) { return boxed.mapToLong(x -> mapper.applyAsLong(x)); }
	public DoubleStream mapToDouble(IntToDoubleFunction mapper) { return boxed.mapToDouble(x -> mapper.applyAsDouble(x)); }
	public LongStream asLongStream() { return mapToLong(x -> x); }
	public DoubleStream asDoubleStream() { return mapToDouble(x -> x); }

	public void forEach(IntConsumer action) { boxed.forEach(x -> action.accept(x)); }
	public void forEachOrdered(IntConsumer action) { boxed.forEachOrdered(x -> action.accept(x)); }
	public int reduce(int identity, IntBinaryOperator function) { return boxed.reduce(identity, (a, b) -> function.applyAsInt(a, b)); }
	public OptionalInt reduce(IntBinaryOperator function) { return new OptionalInt(boxed.reduce((a, b) -> function.applyAsInt(a, b))); }
	public long count() { return boxed.count(); }
	public int sum() { return (int) summaryStatistics().getSum(); }
	public OptionalInt min() { return reduce((a, b) -> Math.min(a, b)); }
	public OptionalInt max() { return reduce((a, b) -> Math.max(a, b)); }
	public OptionalInt findFirst() { return new OptionalInt(boxed.findFirst()); }
	public OptionalInt findAny() { return findFirst(); }
	public boolean anyMatch(IntPredicate test) { return boxed.anyMatch(x -> test.test(x)); }
	public boolean allMatch(IntPredicate test) { return boxed.allMatch(x -> test.test(x)); }
	public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }

	public IntSummaryStatistics summaryStatistics() {
		IntSummaryStatistics summary = new IntSummaryStatistics();
		forEachOrdered(summary);
		return summary;
	}

	public OptionalDouble average() {
		IntSummaryStatistics summary = summaryStatistics();
		return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
	}

	public int[] toArray() {
		List<Integer> items = boxed.gathered();
		int[] array = new int[items.size()];
		for (int i = 0; i < array.length; i++) array[i] = items.get(i);
		return array;
	}
}
