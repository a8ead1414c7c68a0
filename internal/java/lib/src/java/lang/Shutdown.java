package java.lang;

/** Ends the program, after running its shutdown hooks. */
final class Shutdown {
	private static ArrayList<Thread> hooks;
	private static boolean begun;

	/** The first hook starts a thread that keeps the run alive until the others have ended. */
	static void addHook(Thread hook) {
		if (begun) throw new IllegalStateException("Shutdown in progress");
		if (hooks != null && hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
		boolean first = hooks == null;
		if (first) hooks = new ArrayList<>();
		hooks.add(hook);
		if (first) {
			Thread last = new Thread(Shutdown::outliveOthers, "DestroyJavaVM");
			last.setDaemon(false);
			last.start();
		}
	}

	static boolean removeHook(Thread hook) { return hooks != null && hooks.remove(hook); }

	private static void outliveOthers() {
		for (Thread other; !begun && (other = anotherUserThread()) != null; ) other.join();
		if (!begun) {
			runHooks();
			halt(0, false);
		}
	}

	private static Thread anotherUserThread() {
		for (Thread other : Thread.liveThreads()) if (!other.isDaemon() && other != Thread.currentThread()) return other;
		return null;
	}

	static void exit(int status) {
		while (begun) Thread.currentThread().joinUninterruptibly();
		runHooks();
		halt(status, true);
	}

	private static void runHooks() {
		begun = true;
		if (hooks == null) return;
		for (Thread hook : hooks) hook.start();
		for (Thread hook : hooks) hook.joinUninterruptibly();
	}

	/** Unless the program asked for it, the status is still main's to decide. */
	static native void halt(int status, boolean asked);
}
