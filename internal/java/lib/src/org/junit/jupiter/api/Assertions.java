package org.junit.jupiter.api;

public class Assertions {
	protected Assertions() {}

	private static void check(boolean holds, String message, Supplier<String> problem) {
		if (!holds) throw new AssertionFailedError((message == null ? "" : message + " ==> ") + problem.get());
	}

	private static String mismatch(Object expected, Object actual) { return "expected: <" + expected + "> but was: <" + actual + ">"; }

	public static <V> V fail() { return fail(""); }
	public static <V> V fail(String message) { throw new AssertionFailedError(message); }
	public static <V> V fail(Throwable cause) { throw new AssertionFailedError("", cause); }
	public static <V> V fail(String message, Throwable cause) { throw new AssertionFailedError(message, cause); }
	public static void assertTrue(boolean actual) { assertTrue(actual, null); }
	public static void assertTrue(boolean actual, String message) { check(actual, message, () -> mismatch(true, false)); }
	public static void assertFalse(boolean actual) { assertFalse(actual, null); }
	public static void assertFalse(boolean actual, String message) { check(!actual, message, () -> mismatch(false, true)); }
	public static void assertNull(Object actual) { assertNull(actual, null); }
	public static void assertNull(Object actual, String message) { assertEquals(null, actual, message); }
	public static void assertNotNull(Object actual) { assertNotNull(actual, null); }
	public static void assertNotNull(Object actual, String message) { check(actual != null, message, () -> "expected: not <null>"); }
	public static void assertSame(Object expected, Object actual) { assertSame(expected, actual, null); }
	public static void assertSame(Object expected, Object actual, String message) { check(expected == actual, message, () -> mismatch(expected, actual)); }
	public static void assertNotSame(Object unexpected, Object actual) { check(unexpected != actual, null, () -> "expected: not same but was: <" + actual + ">"); }
	public static void assertEquals(long expected, long actual) { assertEquals(expected, actual, null); }
	public static void assertEquals(long expected, Long actual) { assertEquals((Object) expected, (Object) actual); }
	public static void assertEquals(int expected, Integer actual) { assertEquals((Object) expected, (Object) actual); }
	public static void assertEquals(Integer expected, int actual) { assertEquals((Object) expected, (Object) actual); }
	public static void assertEquals(Long expected, long actual) { assertEquals((Object) expected, (Object) actual); }
	public static void assertEquals(double expected, double actual) { assertEquals((Object) expected, (Object) actual); }
	public static void assertEquals(Object expected, Object actual) { assertEquals(expected, actual, null); }
	public static void assertEquals(long expected, long actual, String message) { check(expected == actual, message, () -> mismatch(expected, actual)); }
	public static void assertEquals(int expected, Integer actual, String message) { assertEquals((Object) expected, (Object) actual, message); }
	public static void assertEquals(Object expected, Object actual, String message) { check(Objects.equals(expected, actual), message, () -> mismatch(expected, actual)); }
	public static void assertEquals(double expected, double actual, double delta) { check(Math.abs(expected - actual) <= delta, null, () -> mismatch(expected, actual)); }
	public static void assertNotEquals(long unexpected, long actual) { assertNotEquals((Object) unexpected, (Object) actual); }
	public static void assertNotEquals(Object unexpected, Object actual) { check(!Objects.equals(unexpected, actual), null, () -> "expected: not equal but was: <" + actual + ">"); }
	public static void assertArrayEquals(int[] expected, int[] actual) { assertEquals(Arrays.toString(expected), Arrays.toString(actual)); }
	public static void assertArrayEquals(Object[] expected, Object[] actual) { assertEquals(Arrays.asList(expected), Arrays.asList(actual)); }
	public static void assertAll(Executable... checks) { for (Executable check : checks) check.execute(); }

	public static <T> T assertInstanceOf(Class<T> type, Object actual) {
		check(type.isInstance(actual), null, () -> "Unexpected type, " + mismatch(type.getName(), actual == null ? null : actual.getClass().getName()));
		return (T) actual;
	}

	public static <T extends Throwable> T assertThrows(Class<T> type, Executable code) { return assertThrows(type, code, null); }

	public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, String message) {
		Throwable thrown = Executable.thrownBy(code);
		check(thrown != null, message, () -> "Expected " + type.getName() + " to be thrown, but nothing was thrown.");
		check(type.isInstance(thrown), message, () -> "Unexpected exception type thrown, " + mismatch(type.getName(), thrown.getClass().getName()));
		return (T) thrown;
	}

	public static void assertDoesNotThrow(Executable code) {
		Throwable thrown = Executable.thrownBy(code);
		check(thrown == null, null, () -> "Unexpected exception thrown: " + thrown);
	}

	public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) {
		List<T> result = new ArrayList<>();
		assertDoesNotThrow(() -> { result.add(code.get()); });
		return result.get(0);
	}

	public static void assertTimeout(Duration limit, Executable code) {
		long start = System.currentTimeMillis();
		code.execute();
		long excess = System.currentTimeMillis() - start - limit.toMillis();
		check(excess <= 0, null, () -> "execution exceeded timeout of " + limit.toMillis() + " ms by " + excess + " ms");
	}
}
