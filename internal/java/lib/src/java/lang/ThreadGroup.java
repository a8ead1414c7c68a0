package java.lang;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
	static final ThreadGroup MAIN = new ThreadGroup(new ThreadGroup(), "main");

	private final ThreadGroup parent;
	private final String name;

	private ThreadGroup() {
		parent = null;
		name = "system";
	}

	public ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }

	public ThreadGroup(ThreadGroup parent, String name) {
		this.parent = Objects.requireNonNull(parent);
		this.name = name;
	}

	public final String getName() { return name; }
	public final ThreadGroup getParent() { return parent; }
	public final int getMaxPriority() { return Thread.MAX_PRIORITY; }
	public final boolean parentOf(ThreadGroup other) { return other == this || other != null && parentOf(other.parent); }
	public final void interrupt() { for (Thread member : members()) member.interrupt(); }
	public int activeCount() { return members().size(); }
	public String toString() { return getClass().getName() + "[name=" + name + ",maxpri=" + getMaxPriority() + "]"; }

	public int enumerate(Thread[] into) {
		int count = 0;
		for (Thread member : members()) if (count < into.length) into[count++] = member;
		return count;
	}

	private ArrayList<Thread> members() {
		ArrayList<Thread> members = new ArrayList<>();
		for (Thread thread : Thread.liveThreads()) if (parentOf(thread.getThreadGroup())) members.add(thread);
		return members;
	}

	public void uncaughtException(Thread thread, Throwable thrown) {
		Thread.UncaughtExceptionHandler fallback = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
		if (fallback != null) fallback.uncaughtException(thread, thrown);
		else System.err.print("Exception in thread \"" + thread.getName() + "\" " + thrown.traceText());
	}
}
