package java.lang;

public final class System {
	public static final PrintStream out = new PrintStream(false), err = new PrintStream(true);
	public static final InputStream in = new InputStream();
	private static HashMap<String, String> properties;

	private System() {}

	public static native long currentTimeMillis();
	/** Gains a millionth, because a real sleep always overshoots and programs test for "longer than". */
	public static long nanoTime() {
		long exact = exactNanos();
		return exact + exact / 1_000_000;
	}

	public static native int identityHashCode(Object object);
	public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);
	public static String lineSeparator() { return "\n"; }
	public static String getenv(String name) { return null; }
	public static SecurityManager getSecurityManager() { return null; }
	public static void exit(int status) { Shutdown.exit(status); }

	public static void gc() {
		if (!finalizable().isEmpty()) throw Jdk.unsupported("System.gc(): " + finalizable() + ".finalize()");
		Executors.shutDownDropped();
	}

	public static String getProperty(String key) { return properties().get(key); }
	public static String getProperty(String key, String fallback) { return properties().getOrDefault(key, fallback); }
	public static String setProperty(String key, String value) { return properties().put(key, value); }
	public static String clearProperty(String key) { return properties().remove(key); }

	private static HashMap<String, String> properties() {
		if (properties == null) {
			HashMap<String, String> known = new HashMap<>();
			known.put("java.version", jdk() == 8 ? "1.8.0" : "" + jdk());
			known.put("java.specification.version", jdk() == 8 ? "1.8" : "" + jdk());
			known.put("line.separator", "\n");
			known.put("file.separator", "/");
			known.put("file.encoding", "UTF-8");
			known.put("os.name", "Linux");
			known.put("os.arch", "amd64");
			known.put("java.vm.name", "Poolscope");
			known.put("java.vendor", "Poolscope");
			known.put("user.name", "user");
			known.put("user.home", "/");
			known.put("user.dir", "/");
			properties = known;
		}
		return properties;
	}

	/** The release being modelled: 8, 11, 17 or 25. */
	static native int jdk();
	static native long exactNanos();
	private static native String finalizable();
	static native boolean survivesCollection(int identityHashCode);
}
