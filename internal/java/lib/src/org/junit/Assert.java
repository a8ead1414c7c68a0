package org.junit;

public class Assert {
	protected Assert() {}

	private static void check(boolean holds, String message, Supplier<String> problem) {
		if (!holds) fail((message == null ? "" : message + " ") + problem.get());
	}

	private static String mismatch(Object expected, Object actual) { return "expected:<" + expected + "> but was:<" + actual + ">"; }

	public static void fail() { fail(null); }
	public static void fail(String message) { throw message == null ? new AssertionError() : new AssertionError(message); }
	public static void assertTrue(boolean actual) { assertTrue(null, actual); }
	public static void assertTrue(String message, boolean actual) { if (!actual) fail(message); }
	public static void assertFalse(boolean actual) { assertTrue(!actual); }
	public static void assertFalse(String message, boolean actual) { assertTrue(message, !actual); }
	public static void assertNotNull(Object actual) { assertTrue(actual != null); }
	public static void assertNotNull(String message, Object actual) { assertTrue(message, actual != null); }
	public static void assertNull(Object actual) { check(actual == null, null, () -> "expected null, but was:<" + actual + ">"); }
	public static void assertSame(Object expected, Object actual) { check(expected == actual, null, () -> "expected same:<" + expected + "> was not:<" + actual + ">"); }
	public static void assertEquals(long expected, long actual) { assertEquals(null, expected, actual); }
	public static void assertEquals(Object expected, Object actual) { assertEquals(null, expected, actual); }
	public static void assertEquals(String message, long expected, long actual) { check(expected == actual, message, () -> mismatch(expected, actual)); }
	public static void assertEquals(String message, Object expected, Object actual) { check(Objects.equals(expected, actual), message, () -> mismatch(expected, actual)); }
	public static void assertEquals(double expected, double actual, double delta) { check(Math.abs(expected - actual) <= delta, null, () -> mismatch(expected, actual)); }
	public static void assertNotEquals(Object unexpected, Object actual) { check(!Objects.equals(unexpected, actual), null, () -> "Values should be different. Actual: " + actual); }
	public static <T extends Throwable> T assertThrows(Class<T> type, Executable code) { return org.junit.jupiter.api.Assertions.assertThrows(type, code); }
}
