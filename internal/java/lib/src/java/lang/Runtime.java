package java.lang;

public class Runtime {
	private static final Runtime current = new Runtime();

	private Runtime() {}

	public static Runtime getRuntime() { return current; }

	/** The same everywhere, so that a shared link shows everyone the same run. */
	public int availableProcessors() { return 4; }

	public void addShutdownHook(Thread hook) { Thread.addShutdownHook(hook); }
	public boolean removeShutdownHook(Thread hook) { return Shutdown.removeHook(hook); }
	public void exit(int status) { System.exit(status); }
	public void gc() { System.gc(); }
}
