package java.util;

public final class Optional<T> {
	private static final Optional<?> EMPTY = new Optional<Object>(null);
	private final T value;

	private Optional(T value) { this.value = value; }

	public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
	public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }
	public static <T> Optional<T> ofNullable(T value) { return value == null ? Optional.<T>empty() : new Optional<T>(value); }

	public boolean isPresent() { return value != null; }
	@Since(11) public boolean isEmpty() { return value == null; }
	public T orElse(T other) { return value != null ? value : other; }
	public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }
	@Since(10) public T orElseThrow() { return get(); }
	public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
	public Optional<T> filter(Predicate<? super T> filter) { return value == null || filter.test(value) ? this : Optional.<T>empty(); }
	public <U> Optional<U> map(Function<? super T, ? extends U> mapper) { return Optional.<U>ofNullable(value == null ? null : mapper.apply(value)); }
	public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> mapper) { return Optional.<U>ofNullable(value == null ? null : mapper.apply(value).orElse(null)); }
	@Since(9) public Optional<T> or(Supplier<? extends Optional<? extends T>> other) { return value != null ? this : (Optional<T>) other.get(); }
	@Since(9) public Stream<T> stream() { return Stream.ofNullable(value); }
	public boolean equals(Object other) { return other instanceof Optional<?> optional && Objects.equals(value, optional.value); }
	public int hashCode() { return Objects.hashCode(value); }
	public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }

	public T get() {
		if (value == null) throw new NoSuchElementException("No value present");
		return value;
	}

	public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
		if (value == null) throw failure.get();
		return value;
	}

	@Since(9) public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
		if (value != null) action.accept(value);
		else otherwise.run();
	}
}
