package java.util.stream;

public final class DoubleStream implements AutoCloseable {
	private final Stream<Double> boxed;

	DoubleStream(Stream<Double> boxed) { this.boxed = boxed; }

	public static DoubleStream empty() { return of(); }
	public static DoubleStream of(double... values) { return Arrays.stream(values); }
	public static DoubleStream generate(DoubleSupplier source) { return new DoubleStream(Stream.<Double>generate(() -> source.getAsDouble())); }
	public static DoubleStream iterate(double seed, DoubleUnaryOperator next) { return iterate(seed, x -> true, next); }
	@Since(9) public static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) { return new DoubleStream(Stream.<Double>iterate(seed, x -> goesOn.test(x), x -> next.applyAsDouble(x))); }
	public static DoubleStream concat(DoubleStream a, DoubleStream b) { return new DoubleStream(Stream.<Double>concat(a.boxed, b.boxed)); }

	public Stream<Double> boxed() { return boxed; }
	public DoubleStream parallel() { boxed.parallel(); return this; }
	public DoubleStream sequential() { boxed.sequential(); return this; }
	public boolean isParallel() { return boxed.isParallel(); }
	public void close() { boxed.close(); }
	public DoubleStream filter(DoublePredicate filter) { return new DoubleStream(boxed.filter(x -> filter.test(x))); }
	public DoubleStream peek(DoubleConsumer action) { return new DoubleStream(boxed.peek(x -> action.accept(x))); }
	public DoubleStream limit(long most) { return new DoubleStream(boxed.limit(most)); }
	public DoubleStream skip(long count) { return new DoubleStream(boxed.skip(count)); }
	public DoubleStream sorted() { return new DoubleStream(boxed.sorted()); }
	public DoubleStream distinct() { return new DoubleStream(boxed.distinct()); }
	@Since(9) public DoubleStream takeWhile(DoublePredicate test) { return new DoubleStream(boxed.takeWhile(x -> test.test(x))); }
	public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) { return boxed.flatMapToDouble(x -> mapper.apply(x)); }
	public DoubleStream map(DoubleUnaryOperator mapper) { return boxed.mapToDouble(x -> mapper.applyAsDouble(x)); }
	public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) { return boxed.<U>map(x -> mapper.apply(x)); }
	public IntStream mapToInt(DoubleToIntFunction mapper) { return boxed.mapToInt(x -> mapper.applyAsInt(x)); }
	public LongStream mapToLong(DoubleToLongFunction mapper) { return boxed.mapToLong(x -> mapper.applyAsLong(x)); }

	public void forEach(DoubleConsumer action) { boxed.forEach(x -> action.accept(x)); }
	public void forEachOrdered(DoubleConsumer action) { boxed.forEachOrdered(x -> action.accept(x)); }
	public double reduce(double identity, DoubleBinaryOperator function) { return boxed.reduce(identity, (a, b) -> function.applyAsDouble(a, b)); }
	public OptionalDouble reduce(DoubleBinaryOperator function) { return new OptionalDouble(boxed.reduce((a, b) -> function.applyAsDouble(a, b))); }
	public long count() { return boxed.count(); }
	public double sum() { return summaryStatistics().getSum(); }
	public OptionalDouble min() { return reduce((a, b) -> Math.min(a, b)); }
	public OptionalDouble max() { return reduce((a, b) -> Math.max(a, b)); }
	public OptionalDouble findFirst() { return new OptionalDouble(boxed.findFirst()); }
	public OptionalDouble findAny() { return findFirst(); }
	public boolean anyMatch(DoublePredicate test) { return boxed.anyMatch(x -> test.test(x)); }
	public boolean allMatch(DoublePredicate test) { return boxed.allMatch(x -> test.test(x)); }
	public boolean noneMatch(DoublePredicate test) { return !anyMatch(test); }

	public DoubleSummaryStatistics summaryStatistics() {
		DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
		forEachOrdered(summary);
		return summary;
	}

	public OptionalDouble average() {
		DoubleSummaryStatistics summary = summaryStatistics();
		return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
	}

	public double[] toArray() {
		List<Double> items = boxed.gathered();
		double[] array = new double[items.size()];
		for (int i = 0; i < array.length; i++) array[i] = items.get(i);
		return array;
	}
}
