package org.slf4j;

public final class MDC {
	private static final ThreadLocal<Map<String, String>> context = new ThreadLocal<>();

	private MDC() {}

	public static String get(String key) { return context.get() == null ? null : context.get().get(key); }
	public static void remove(String key) { if (context.get() != null) context.get().remove(key); }
	public static void clear() { context.remove(); }
	public static Map<String, String> getCopyOfContextMap() { return context.get() == null ? null : new HashMap<String, String>(context.get()); }
	public static void setContextMap(Map<String, String> values) { context.set(new HashMap<String, String>(values)); }

	public static void put(String key, String value) {
		if (context.get() == null) context.set(new HashMap<String, String>());
		context.get().put(key, value);
	}
}
