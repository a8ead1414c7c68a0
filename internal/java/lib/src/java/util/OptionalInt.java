package java.util;

public final class OptionalInt {
	private final Optional<Integer> boxed;

	OptionalInt(Optional<Integer> boxed) { this.boxed = boxed; }

	public static OptionalInt empty() { return new OptionalInt(Optional.<Integer>empty()); }
	public static OptionalInt of(int value) { return new OptionalInt(Optional.<Integer>of(value)); }

	public int getAsInt() { return boxed.get(); }
	public boolean isPresent() { return boxed.isPresent(); }
	@Since(11) public boolean isEmpty() { return boxed.isEmpty(); }
	public int orElse(int other) { return boxed.orElse(other); }
	public int orElseGet(IntSupplier other) { return isPresent() ? getAsInt() : other.getAsInt(); }
	@Since(10) public int orElseThrow() { return boxed.get(); }
	public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X { return boxed.orElseThrow(failure); }
	public void ifPresent(IntConsumer action) { boxed.ifPresent(x -> action.accept(x)); }
	public boolean equals(Object other) { return other instanceof OptionalInt optional && boxed.equals(optional.boxed); }
	public int hashCode() { return boxed.hashCode(); }
	public String toString() { return "OptionalInt" + boxed.toString().substring("Optional".length()); }
}
