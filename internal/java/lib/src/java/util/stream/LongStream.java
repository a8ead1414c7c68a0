package java.util.stream;

public final class LongStream implements AutoCloseable {
	private final Stream<Long> boxed;

	LongStream(Stream<Long> boxed) { this.boxed = boxed; }

	public static LongStream empty() { return of(); }
	public static LongStream of(long... values) { return Arrays.stream(values); }
	public static LongStream generate(LongSupplier source) { return new LongStream(Stream.<Long>generate(() -> source.getAsLong())); }
	public static LongStream iterate(long seed, LongUnaryOperator next) { return iterate(seed, x -> true, next); }
	@Since(9) public static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) { return new LongStream(Stream.<Long>iterate(seed, x -> goesOn.test(x), x -> next.applyAsLong(x))); }
	public static LongStream concat(LongStream a, LongStream b) { return new LongStream(Stream.<Long>concat(a.boxed, b.boxed)); }
	public static LongStream range(long from, long to) { return new LongStream(Stream.<Long>counting(from, to, i -> i)); }
	public static LongStream rangeClosed(long from, long last) { return new LongStream(Stream.<Long>counting(from, last + 1L, i -> i)); }

	public Stream<Long> boxed() { return boxed; }
	public LongStream parallel() { boxed.parallel(); return this; }
	public LongStream sequential() { boxed.sequential(); return this; }
	public boolean isParallel() { return boxed.isParallel(); }
	public void close() { boxed.close(); }
	public LongStream filter(LongPredicate filter) { return new LongStream(boxed.filter(x -> filter.test(x))); }
	public LongStream peek(LongConsumer action) { return new LongStream(boxed.peek(x -> action.accept(x))); }
	public LongStream limit(long most) { return new LongStream(boxed.limit(most)); }
	public LongStream skip(long count) { return new LongStream(boxed.skip(count)); }
	public LongStream sorted() { return new LongStream(boxed.sorted()); }
	public LongStream distinct() { return new LongStream(boxed.distinct()); }
	@Since(9) public LongStream takeWhile(LongPredicate test) { return new LongStream(boxed.takeWhile(x -> test.test(x))); }
	public LongStream flatMap(LongFunction<? extends LongStream> mapper) { return boxed.flatMapToLong(x -> mapper.apply(x)); }
	public LongStream map(LongUnaryOperator mapper) { return boxed.mapToLong(x -> mapper.applyAsLong(x)); }
	public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) { return boxed.<U>map(x -> mapper.apply(x)); }
	public IntStream mapToInt(LongToIntFunction mapper) { return boxed.mapToInt(x -> mapper.applyAsInt(x)); }
	public DoubleStream mapToDouble(LongToDoubleFunction mapper) { return boxed.mapToDouble(x -> mapper.applyAsDouble(x)); }
	public DoubleStream asDoubleStream() { return mapToDouble(x -> x); }

	public void forEach(LongConsumer action) { boxed.forEach(x -> action.accept(x)); }
	public void forEachOrdered(LongConsumer action) { boxed.forEachOrdered(x -> action.accept(x)); }
	public long reduce(long identity, LongBinaryOperator function) { return boxed.reduce(identity, (a, b) -> function.applyAsLong(a, b)); }
	public OptionalLong reduce(LongBinaryOperator function) { return new OptionalLong(boxed.reduce((a, b) -> function.applyAsLong(a, b))); }
	public long count() { return boxed.count(); }
	public long sum() { return summaryStatistics().getSum(); }
	public OptionalLong min() { return reduce((a, b) -> Math.min(a, b)); }
	public OptionalLong max() { return reduce((a, b) -> Math.max(a, b)); }
	public OptionalLong findFirst() { return new OptionalLong(boxed.findFirst()); }
	public OptionalLong findAny() { return findFirst(); }
	public boolean anyMatch(LongPredicate test) { return boxed.anyMatch(x -> test.test(x)); }
	public boolean allMatch(LongPredicate test) { return boxed.allMatch(x -> test.test(x)); }
	public boolean noneMatch(LongPredicate test) { return !anyMatch(test); }

	public LongSummaryStatistics summaryStatistics() {
		LongSummaryStatistics summary = new LongSummaryStatistics();
		forEachOrdered(summary);
		return summary;
	}

	public OptionalDouble average() {
		LongSummaryStatistics summary = summaryStatistics();
		return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
	}

	public long[] toArray() {
		List<Long> items = boxed.gathered();
		long[] array = new long[items.size()];
		for (int i = 0; i < array.length; i++) array[i] = items.get(i);
		return array;
	}
}
