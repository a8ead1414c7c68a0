package java.util;

public final class OptionalLong {
	private final Optional<Long> boxed;

	OptionalLong(Optional<Long> boxed) { this.boxed = boxed; }

	public static OptionalLong empty() { return new OptionalLong(Optional.<Long>empty()); }
	public static OptionalLong of(long value) { return new OptionalLong(Optional.<Long>of(value)); }

	public long getAsLong() { return boxed.get(); }
	public boolean isPresent() { return boxed.isPresent(); }
	@Since(11) public boolean isEmpty() { return boxed.isEmpty(); }
	public long orElse(long other) { return boxed.orElse(other); }
	public long orElseGet(LongSupplier other) { return isPresent() ? getAsLong() : other.getAsLong(); }
	@Since(10) public long orElseThrow() { return boxed.get(); }
	public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X { return boxed.orElseThrow(failure); }
	public void ifPresent(LongConsumer action) { boxed.ifPresent(x -> action.accept(x)); }
	public boolean equals(Object other) { return other instanceof OptionalLong optional && boxed.equals(optional.boxed); }
	public int hashCode() { return boxed.hashCode(); }
	public String toString() { return "OptionalLong" + boxed.toString().substring("Optional".length()); }
}
