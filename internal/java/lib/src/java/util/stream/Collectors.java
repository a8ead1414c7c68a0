package java.util.stream;

public final class Collectors {
	private Collectors() {}

	private static <T, R> Collector<T, R, R> into(Supplier<R> supplier, BiConsumer<R, T> accumulator) { return Collector.<T, R>of(supplier, accumulator, null); }

	/** Keeps the items, and ends a stream of them. */
	private static <T, R> Collector<T, ?, R> ending(Function<Stream<T>, R> terminal) {
		return new Collector<T, List<T>, R>(() -> new ArrayList<T>(), (list, item) -> list.add(item), list -> terminal.apply(list.stream()));
	}

	public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) { return Collectors.<T, C>into(factory, (items, item) -> items.add(item)); }
	public static <T> Collector<T, ?, List<T>> toList() { return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>()); }
	public static <T> Collector<T, ?, Set<T>> toSet() { return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>()); }
	@Since(10) public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return Collectors.<T, List<T>>ending(items -> List.<T>copyOf(items.gathered())); }
	@Since(10) public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() { return Collectors.<T, Set<T>>ending(items -> Set.<T>copyOf(items.gathered())); }
	public static Collector<CharSequence, ?, String> joining() { return joining(""); }
	public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) { return joining(delimiter, "", ""); }

	public static Collector<CharSequence, ?, String> joining(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
		return new Collector<CharSequence, StringJoiner, String>(() -> new StringJoiner(delimiter, prefix, suffix), (text, part) -> text.add(part), text -> text.toString());
	}

	public static <T> Collector<T, ?, Long> counting() { return Collectors.<T>summingLong(item -> 1); }
	public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) { return Collectors.<T, Optional<T>>ending(items -> items.min(order)); }
	public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) { return Collectors.<T, Optional<T>>ending(items -> items.max(order)); }
	public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> function) { return Collectors.<T, Optional<T>>ending(items -> items.reduce(function)); }
	public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> function) { return Collectors.<T, T>ending(items -> items.reduce(identity, function)); }
	public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> function) { return Collectors.<T, U>ending(items -> items.<U>map(mapper).reduce(identity, function)); }
	public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) { return Collectors.<T, Integer>ending(items -> items.mapToInt(mapper).sum()); }
	public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) { return Collectors.<T, Long>ending(items -> items.mapToLong(mapper).sum()); }
	public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) { return Collectors.<T, Double>ending(items -> items.mapToDouble(mapper).sum()); }
	public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) { return Collectors.<T, Double>ending(items -> items.mapToInt(mapper).average().orElse(0)); }
	public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) { return Collectors.<T, Double>ending(items -> items.mapToLong(mapper).average().orElse(0)); }
	public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) { return Collectors.<T, Double>ending(items -> items.mapToDouble(mapper).average().orElse(0)); }
	public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) { return Collectors.<T, IntSummaryStatistics>ending(items -> items.mapToInt(mapper).summaryStatistics()); }
	public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) { return Collectors.<T, LongSummaryStatistics>ending(items -> items.mapToLong(mapper).summaryStatistics()); }
	public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) { return Collectors.<T, DoubleSummaryStatistics>ending(items -> items.mapToDouble(mapper).summaryStatistics()); }

	public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> mapper, Collector<? super U, A, R> next) {
		return new Collector<T, A, R>(next.supplier, (container, item) -> next.accumulator.accept(container, mapper.apply(item)), next.finisher);
	}

	@Since(9) public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> filter, Collector<? super T, A, R> next) {
		return new Collector<T, A, R>(next.supplier, (container, item) -> { if (filter.test(item)) next.accumulator.accept(container, item); }, next.finisher);
	}

	public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> finisher) {
		return new Collector<T, A, S>(first.supplier, first.accumulator, container -> finisher.apply(first.finisher.apply(container)));
	}

	public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> keys, Function<? super T, ? extends U> values) {
		return Collectors.<T, Map<K, U>>into(() -> new HashMap<K, U>(), (map, item) -> {
			K key = keys.apply(item);
			U value = Objects.requireNonNull(values.apply(item)), old = map.get(key);
			if (old != null) throw new IllegalStateException("Duplicate key " + (System.jdk() == 8 ? old : key + " (attempted merging values " + old + " and " + value + ")"));
			if (System.jdk() == 8) map.computeIfAbsent(key, absent -> value);
			else map.put(key, value);
		});
	}

	public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> keys, Function<? super T, ? extends U> values, BinaryOperator<U> merge) {
		return Collectors.<T, K, U, Map<K, U>>toMap(keys, values, merge, () -> new HashMap<K, U>());
	}

	public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> keys, Function<? super T, ? extends U> values, BinaryOperator<U> merge, Supplier<M> factory) {
		return Collectors.<T, M>into(factory, (map, item) -> map.merge(keys.apply(item), values.apply(item), merge));
	}

	public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> keys) { return groupingBy(keys, Collectors.<T>toList()); }

	public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> keys, Collector<? super T, A, D> next) {
		return Collectors.<T, K, D, A, Map<K, D>>groupingBy(keys, () -> new HashMap<K, D>(), next);
	}

	public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> keys, Supplier<M> factory, Collector<? super T, A, D> next) {
		BiConsumer<Map<K, Object>, T> accumulator = (groups, item) -> {
			K key = keys.apply(item);
			Objects.requireNonNull(key, "element cannot be mapped to a null key");
			next.accumulator.accept((A) groups.computeIfAbsent(key, absent -> next.supplier.get()), item);
		};
		return new Collector<T, Map<K, Object>, M>(() -> (Map<K, Object>) factory.get(), accumulator, groups -> {
			groups.replaceAll((key, container) -> next.finisher.apply((A) container));
			return (M) groups;
		});
	}

	public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) { return partitioningBy(test, Collectors.<T>toList()); }

	public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test, Collector<? super T, A, D> next) {
		Supplier<Map<Boolean, D>> both = () -> new TreeMap<Boolean, D>(ImmutableMap.<Boolean, D>ofPairs(false, next.supplier.get(), true, next.supplier.get()));
		return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(item -> test.test(item), both, next);
	}
}
