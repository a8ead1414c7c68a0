package java.util;

public final class OptionalDouble {
	private final Optional<Double> boxed;

	OptionalDouble(Optional<Double> boxed) { this.boxed = boxed; }

	public static OptionalDouble empty() { return new OptionalDouble(Optional.<Double>empty()); }
	public static OptionalDouble of(double value) { return new OptionalDouble(Optional.<Double>of(value)); }

	public double getAsDouble() { return boxed.get(); }
	public boolean isPresent() { return boxed.isPresent(); }
	@Since(11) public boolean isEmpty() { return boxed.isEmpty(); }
	public double orElse(double other) { return boxed.orElse(other); }
	public double orElseGet(DoubleSupplier other) { return isPresent() ? getAsDouble() : other.getAsDouble(); }
	@Since(10) public double orElseThrow() { return boxed.get(); }
	public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X { return boxed.orElseThrow(failure); }
	public void ifPresent(DoubleConsumer action) { boxed.ifPresent(x -> action.accept(x)); }
	public boolean equals(Object other) { return other instanceof OptionalDouble optional && boxed.equals(optional.boxed); }
	public int hashCode() { return boxed.hashCode(); }
	public String toString() { return "OptionalDouble" + boxed.toString().substring("Optional".length()); }
}
