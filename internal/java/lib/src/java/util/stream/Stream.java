package java.util.stream;

/**
 * Each stage pushes items into the next, one at a time, which is the JDK's order of effects.
 * A parallel stream cuts its source into parts and runs each through the stages as a ForkJoinTask.
 */
public final class Stream<T> implements AutoCloseable {
	private interface Flow<T> {
		/** Pushes one of so many parts into a sink. Both return false to say that no more is wanted. */
		boolean push(int part, int parts, Predicate<T> sink);
	}

	private static final int PARALLEL_PARTS = 16;

	private final Flow<T> flow;
	/** Gives the number of items without running the stages, or is null. */
	private final LongSupplier size;
	private final Stream<?> source;
	private boolean parallel, used;

	private Stream(Stream<?> source, LongSupplier size, Flow<T> flow) {
		this.source = source == null ? this : source;
		this.size = size;
		this.flow = flow;
	}

	/** Makes a flow that cannot be cut, and so is all in its first part. */
	private static <T> Flow<T> whole(Predicate<Predicate<T>> run) { return (part, parts, sink) -> part > 0 || run.test(sink); }

	static <T> Stream<T> over(Collection<T> items) {
		return new Stream<T>(null, () -> items.size(), (part, parts, sink) -> {
			if (parts == 1) return pushAll(items, sink);
			List<T> all = new ArrayList<>(items);
			return pushAll(all.subList(all.size() * part / parts, all.size() * (part + 1) / parts), sink);
		});
	}

	static <T> Stream<T> counting(long from, long to, LongFunction<T> item) {
		long count = Math.max(0, to - from);
		return new Stream<T>(null, () -> count, (part, parts, sink) -> {
			long end = part == parts - 1 ? from + count : from + count * (part + 1) / parts;
			for (long i = from + count * part / parts; i < end; i++) if (!sink.test(item.apply(i))) return false;
			return true;
		});
	}

	private static <T> boolean pushAll(Iterable<T> items, Predicate<T> sink) {
		for (T item : items) if (!sink.test(item)) return false;
		return true;
	}

	public static <T> Stream<T> empty() { return over(new ArrayList<T>()); }
	public static <T> Stream<T> of(T item) { return over(Collections.singletonList(item)); }
	public static <T> Stream<T> of(T... items) { return over(Arrays.asList(items)); }
	@Since(9) public static <T> Stream<T> ofNullable(T item) { return over(Collections.nCopies(item == null ? 0 : 1, item)); }
	public static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return iterate(seed, item -> true, next); }

	@Since(9) public static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
		return new Stream<T>(null, null, Stream.<T>whole(sink -> {
			for (T item = seed; goesOn.test(item); item = next.apply(item)) if (!sink.test(item)) return false;
			return true;
		}));
	}

	public static <T> Stream<T> generate(Supplier<? extends T> source) {
		return new Stream<T>(null, null, Stream.<T>whole(sink -> {
			while (sink.test(source.get())) {}
			return false;
		}));
	}

	public static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
		Stream<T> first = (Stream<T>) a.use(), second = (Stream<T>) b.use();
		return new Stream<T>(null, null, Stream.<T>whole(sink -> first.inOrder(sink) && second.inOrder(sink)));
	}

	public Stream<T> parallel() { source.parallel = true; return this; }
	public Stream<T> sequential() { source.parallel = false; return this; }
	public boolean isParallel() { return source.parallel; }
	public void close() { used = true; }

	private Stream<T> use() {
		if (used) throw new IllegalStateException("stream has already been operated upon or closed");
		used = true;
		return this;
	}

	private boolean inOrder(Predicate<T> sink) { return flow.push(0, 1, sink); }

	private <R> Stream<R> each(LongSupplier size, BiPredicate<T, Predicate<R>> stage) {
		use();
		return new Stream<R>(source, size, (part, parts, sink) -> flow.push(part, parts, item -> stage.test(item, sink)));
	}

	/** Adds a stage that must see the items one after another. */
	private Stream<T> ordered(LongSupplier size, BiPredicate<T, Predicate<T>> stage) {
		use();
		return new Stream<T>(source, size, Stream.<T>whole(sink -> {
			boolean[] wanted = {true};
			inOrder(item -> stage.test(item, passed -> wanted[0] = sink.test(passed)));
			return wanted[0];
		}));
	}

	public Stream<T> filter(Predicate<? super T> filter) { return this.<T>each(null, (item, sink) -> !filter.test(item) || sink.test(item)); }
	public <R> Stream<R> map(Function<? super T, ? extends R> mapper) { return this.<R>each(size, (item, sink) -> sink.test(mapper.apply(item))); }
	public Stream<T> peek(Consumer<? super T> action) { return this.<T>map(item -> { action.accept(item); return item; }); }
	public IntStream mapToInt(ToIntFunction<? super T> mapper) { return new IntStream(this.<Integer>map(item -> mapper.applyAsInt(item))); }
	public LongStream mapToLong(ToLongFunction<? super T> mapper) { return new LongStream(this.<Long>map(item -> mapper.applyAsLong(item))); }
	public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) { return new DoubleStream(this.<Double>map(item -> mapper.applyAsDouble(item))); }
	public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) { return new IntStream(this.<Integer>flatMap(item -> mapper.apply(item).boxed())); }
	public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) { return new LongStream(this.<Long>flatMap(item -> mapper.apply(item).boxed())); }
	public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) { return new DoubleStream(this.<Double>flatMap(item -> mapper.apply(item).boxed())); }

	public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
		return this.<R>each(null, (item, sink) -> {
			Stream<R> inner = (Stream<R>) mapper.apply(item);
			return inner == null || inner.use().inOrder(sink);
		});
	}

	public Stream<T> limit(long most) {
		long[] left = {notNegative(most)};
		if (most == 0) return new Stream<T>(use().source, null, Stream.<T>whole(sink -> true));
		return ordered(sliced(() -> Math.min(most, size.getAsLong())), (item, sink) -> sink.test(item) && --left[0] > 0);
	}

	public Stream<T> skip(long count) {
		long[] left = {notNegative(count)};
		return ordered(sliced(() -> Math.max(0, size.getAsLong() - count)), (item, sink) -> left[0]-- > 0 || sink.test(item));
	}

	private LongSupplier sliced(LongSupplier rest) { return size != null && System.jdk() >= 17 ? rest : null; }

	private static long notNegative(long count) {
		if (count < 0) throw new IllegalArgumentException(Long.toString(count));
		return count;
	}

	public Stream<T> distinct() {
		Set<T> seen = new HashSet<>();
		return ordered(null, (item, sink) -> !seen.add(item) || sink.test(item));
	}

	@Since(9) public Stream<T> takeWhile(Predicate<? super T> test) { return ordered(null, (item, sink) -> test.test(item) && sink.test(item)); }

	@Since(9) public Stream<T> dropWhile(Predicate<? super T> test) {
		boolean[] dropping = {true};
		return ordered(null, (item, sink) -> (dropping[0] = dropping[0] && test.test(item)) || sink.test(item));
	}

	public Stream<T> sorted() { return sorted(null); }

	public Stream<T> sorted(Comparator<? super T> order) {
		use();
		return new Stream<T>(source, size, Stream.<T>whole(sink -> {
			List<T> items = new ArrayList<>();
			drain(item -> items.add(item));
			items.sort(order);
			return pushAll(items, sink);
		}));
	}

	/** Runs the stages to the end, with a sink for each part. */
	private void runParts(IntFunction<Consumer<? super T>> sinks) {
		int parts = isParallel() ? PARALLEL_PARTS : 1;
		IntConsumer run = part -> {
			Consumer<? super T> sink = sinks.apply(part);
			flow.push(part, parts, item -> { sink.accept(item); return true; });
		};
		if (parts == 1) run.accept(0);
		else ForkJoinTask.invokeAll(counting(0, parts, part -> task(run, (int) part)).gathered());
	}

	/** Yields, or else the default schedule would let one thread run every part. */
	private static ForkJoinTask<?> task(IntConsumer run, int part) {
		return ForkJoinTask.adapt(() -> {
			Thread.yield();
			run.accept(part);
		});
	}

	/** Hands over the items in order, on this thread. */
	private void drain(Consumer<? super T> action) {
		if (!isParallel()) {
			runParts(part -> action);
			return;
		}
		List<T>[] outputs = new List[PARALLEL_PARTS];
		Arrays.setAll(outputs, part -> new ArrayList<T>());
		runParts(part -> item -> outputs[part].add(item));
		for (List<T> output : outputs) output.forEach(action);
	}

	List<T> gathered() {
		List<T> items = new Ring<>();
		forEachOrdered(item -> items.add(item));
		return items;
	}

	public void forEach(Consumer<? super T> action) { use().runParts(part -> action); }
	public void forEachOrdered(Consumer<? super T> action) { use().drain(action); }
	@Since(16) public List<T> toList() { return new ImmutableList<T>(new ArrayList<T>(gathered())); }
	public Iterator<T> iterator() { return new SnapshotIterator<>(toArray(), null); }
	public Object[] toArray() { return gathered().toArray(); }
	public boolean anyMatch(Predicate<? super T> test) { return !allMatch(item -> !test.test(item)); }
	public boolean allMatch(Predicate<? super T> test) { return use().inOrder(item -> test.test(item)); }
	public boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
	public Optional<T> findFirst() { return sequential().limit(1).reduce((a, b) -> a); }
	public Optional<T> findAny() { return findFirst(); }
	public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
	public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
	public T reduce(T identity, BinaryOperator<T> function) { return this.<T>reduce(identity, function, function); }

	public <A> A[] toArray(IntFunction<A[]> generator) {
		List<T> items = gathered();
		return items.toArray(generator.apply(items.size()));
	}

	/** Since JDK 9 the stages are skipped when they cannot change the count. */
	public long count() {
		if (size != null && System.jdk() > 8) return use().size.getAsLong();
		long[] count = {0};
		forEachOrdered(item -> count[0]++);
		return count[0];
	}

	public <U> U reduce(U identity, BiFunction<U, ? super T, U> function, BinaryOperator<U> combiner) {
		Object[] result = {identity};
		forEachOrdered(item -> result[0] = function.apply((U) result[0], item));
		return (U) result[0];
	}

	public Optional<T> reduce(BinaryOperator<T> function) {
		Ring<T> result = new Ring<>();
		forEachOrdered(item -> result.add(result.isEmpty() ? item : function.apply(result.pollFirst(), item)));
		return result.isEmpty() ? Optional.<T>empty() : Optional.<T>of(result.get(0));
	}

	public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
		R container = supplier.get();
		forEachOrdered(item -> accumulator.accept(container, item));
		return container;
	}

	public <R, A> R collect(Collector<? super T, A, R> collector) {
		return collector.finisher.apply(this.<A>collect(collector.supplier, collector.accumulator, null));
	}
}
