package org.assertj.core.api;

/** Passes and fails as AssertJ does, with a shorter message. S is the class that the checks return. */
public abstract class AbstractAssert<S, T> {
	final T actual;
	private String description = "";

	AbstractAssert(T actual) { this.actual = actual; }

	final S expect(boolean holds, String expectation, Object... values) {
		if (holds) return (S) this;
		String expected = values.length == 0 ? "" : " " + Arrays.describe(values.length == 1 ? values[0] : values);
		throw new AssertionError(description + "Expecting " + Arrays.describe(actual) + " " + expectation + expected);
	}

	boolean matches(Object other) { return Objects.equals(actual, other); }

	public S as(String format, Object... args) {
		description = "[" + (args.length == 0 ? format : String.format(format, args)) + "] ";
		return (S) this;
	}

	public S isEqualTo(Object expected) { return expect(matches(expected), "to be equal to", expected); }
	public S isNotEqualTo(Object other) { return expect(!matches(other), "not to be equal to", other); }
	public S isSameAs(Object expected) { return expect(actual == expected, "to be the same object as", expected); }
	public S isNotSameAs(Object other) { return expect(actual != other, "not to be the same object as", other); }
	public S isNull() { return expect(actual == null, "to be null"); }
	public S isNotNull() { return expect(actual != null, "not to be null"); }
	public S isIn(Object... values) { return expect(Stream.of(values).anyMatch(value -> matches(value)), "to be in", values); }
	public S isInstanceOf(Class<?> type) { return expect(type.isInstance(actual), "to be an instance of", type.getName()); }
	public S isExactlyInstanceOf(Class<?> type) { return expect(actual != null && actual.getClass() == type, "to be exactly an instance of", type.getName()); }
}
