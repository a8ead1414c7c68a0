package org.assertj.core.api;

public class Assertions {
	protected Assertions() {}

	public static <T> ObjectAssert<T> assertThat(T actual) { return new ObjectAssert<T>(actual); }
	public static BooleanAssert assertThat(Boolean actual) { return new BooleanAssert(actual); }
	public static NumberAssert assertThat(Number actual) { return new NumberAssert(actual); }
	public static StringAssert assertThat(String actual) { return new StringAssert(actual); }
	public static <E> CollectionAssert<E> assertThat(Collection<? extends E> actual) { return new CollectionAssert<E>((Collection<E>) actual); }
	public static ThrowableAssert assertThat(Throwable actual) { return new ThrowableAssert(actual); }
	public static ThrowableAssert assertThatCode(Executable code) { return assertThat(catchThrowable(code)); }
	public static ThrowableAssert assertThatThrownBy(Executable code) { return assertThatCode(code).isNotNull(); }
	public static Throwable catchThrowable(Executable code) { return Executable.thrownBy(code); }

	public static class ObjectAssert<T> extends AbstractAssert<ObjectAssert<T>, T> {
		ObjectAssert(T actual) { super(actual); }
	}

	public static class BooleanAssert extends AbstractAssert<BooleanAssert, Boolean> {
		BooleanAssert(Boolean actual) { super(actual); }

		public BooleanAssert isTrue() { return isEqualTo(true); }
		public BooleanAssert isFalse() { return isEqualTo(false); }
	}

	public static class NumberAssert extends AbstractAssert<NumberAssert, Number> {
		NumberAssert(Number actual) { super(actual); }

		private int against(Number other) {
			int sign = Double.compare(actual.doubleValue(), other.doubleValue());
			return sign != 0 ? sign : Long.compare(actual.longValue(), other.longValue());
		}

		boolean matches(Object other) { return actual != null && other instanceof Number number ? against(number) == 0 : actual == other; }

		public NumberAssert isZero() { return isEqualTo(0); }
		public NumberAssert isNotZero() { return isNotEqualTo(0); }
		public NumberAssert isOne() { return isEqualTo(1); }
		public NumberAssert isPositive() { return isGreaterThan(0); }
		public NumberAssert isGreaterThan(Number other) { return expect(against(other) > 0, "to be greater than", other); }
		public NumberAssert isGreaterThanOrEqualTo(Number other) { return expect(against(other) >= 0, "to be at least", other); }
		public NumberAssert isLessThan(Number other) { return expect(against(other) < 0, "to be less than", other); }
		public NumberAssert isLessThanOrEqualTo(Number other) { return expect(against(other) <= 0, "to be at most", other); }
		public NumberAssert isBetween(Number least, Number most) { return isGreaterThanOrEqualTo(least).isLessThanOrEqualTo(most); }
	}

	public static class StringAssert extends AbstractAssert<StringAssert, String> {
		StringAssert(String actual) { super(actual); }

		public StringAssert isEmpty() { return isEqualTo(""); }
		public StringAssert isNotEmpty() { return isNotNull().isNotEqualTo(""); }
		public StringAssert contains(String... parts) { return expect(Stream.of(parts).allMatch(part -> actual.contains(part)), "to contain", (Object[]) parts); }
		public StringAssert doesNotContain(String part) { return expect(!actual.contains(part), "not to contain", part); }
		public StringAssert startsWith(String prefix) { return expect(actual.startsWith(prefix), "to start with", prefix); }
		public StringAssert endsWith(String suffix) { return expect(actual.endsWith(suffix), "to end with", suffix); }
	}

	public static class CollectionAssert<E> extends AbstractAssert<CollectionAssert<E>, Collection<E>> {
		CollectionAssert(Collection<E> actual) { super(actual); }

		public CollectionAssert<E> hasSize(int size) { return expect(actual.size() == size, "to have size", size); }
		public CollectionAssert<E> isEmpty() { return hasSize(0); }
		public CollectionAssert<E> isNotEmpty() { return expect(!actual.isEmpty(), "not to be empty"); }
		public CollectionAssert<E> contains(E... items) { return expect(actual.containsAll(Arrays.asList(items)), "to contain", items); }
		public CollectionAssert<E> doesNotContain(E... items) { return expect(Collections.disjoint(actual, Arrays.asList(items)), "not to contain", items); }
		public CollectionAssert<E> containsOnly(E... items) { return contains(items).expect(Arrays.asList(items).containsAll(actual), "to contain only", items); }
		public CollectionAssert<E> containsExactly(E... items) { return expect(Arrays.equals(actual.toArray(), items), "to contain exactly", items); }
		public CollectionAssert<E> allMatch(Predicate<? super E> test) { return expect(actual.stream().allMatch(test), "to match the predicate"); }

		public CollectionAssert<E> containsExactlyInAnyOrder(E... items) {
			List<E> left = new ArrayList<>(actual);
			return expect(Stream.of(items).allMatch(item -> left.remove(item)) && left.isEmpty(), "to contain exactly, in any order,", items);
		}
	}

	public static class ThrowableAssert extends AbstractAssert<ThrowableAssert, Throwable> {
		ThrowableAssert(Throwable actual) { super(actual); }

		public void doesNotThrowAnyException() { expect(actual == null, "not to be thrown"); }
		public ThrowableAssert hasMessage(String message) { return expect(message.equals(actual.getMessage()), "to have the message", message); }
		public ThrowableAssert hasMessageContaining(String part) { return expect(String.valueOf(actual.getMessage()).contains(part), "to have a message containing", part); }
		public ThrowableAssert hasCauseInstanceOf(Class<?> type) { return expect(type.isInstance(actual.getCause()), "to have a cause of", type.getName()); }
	}
}
