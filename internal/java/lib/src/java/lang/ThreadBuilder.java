package java.lang;

final class ThreadBuilder implements Thread.Builder.OfVirtual, Thread.Builder.OfPlatform {
	private final boolean virtual;
	private String name;
	/** The number for the next name, or -1 if names have none. */
	private long counter = -1;
	private Thread.UncaughtExceptionHandler handler;
	private Boolean daemon;
	private int priority;

	ThreadBuilder(boolean virtual) { this.virtual = virtual; }

	public ThreadBuilder name(String name) { return name(name, -1); }
	public ThreadBuilder daemon() { return daemon(true); }
	public ThreadBuilder daemon(boolean on) { daemon = on; return this; }
	public ThreadBuilder priority(int priority) { this.priority = priority; return this; }
	public ThreadBuilder uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) { this.handler = handler; return this; }

	public ThreadBuilder name(String prefix, long start) {
		name = Objects.requireNonNull(prefix);
		counter = start;
		return this;
	}

	public Thread unstarted(Runnable task) {
		String fullName = counter < 0 ? name : name + counter++;
		Thread thread = virtual ? new VirtualThread(task, fullName) : fullName == null ? new Thread(task) : new Thread(task, fullName);
		if (daemon != null) thread.setDaemon(daemon);
		if (priority != 0) thread.setPriority(priority);
		thread.setUncaughtExceptionHandler(handler);
		return thread;
	}

	public Thread start(Runnable task) {
		Thread thread = unstarted(task);
		thread.start();
		return thread;
	}

	public ThreadFactory factory() { return this::unstarted; }
}
