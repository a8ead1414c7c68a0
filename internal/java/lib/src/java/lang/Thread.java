package java.lang;

/** The simulator keeps a thread's name, flags and state. The machine makes main without a constructor. */
public class Thread implements Runnable {
	public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;

	public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

	public interface UncaughtExceptionHandler {
		void uncaughtException(Thread thread, Throwable thrown);
	}

	@Since(21)
	public interface Builder {
		Builder name(String name);
		Builder name(String prefix, long start);
		Builder uncaughtExceptionHandler(UncaughtExceptionHandler handler);
		Thread unstarted(Runnable task);
		Thread start(Runnable task);
		ThreadFactory factory();

		interface OfVirtual extends Builder {
			OfVirtual name(String name);
			OfVirtual name(String prefix, long start);
			OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
		}

		interface OfPlatform extends Builder {
			OfPlatform name(String name);
			OfPlatform name(String prefix, long start);
			OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);
			OfPlatform daemon();
			OfPlatform daemon(boolean on);
			OfPlatform priority(int priority);
		}
	}

	private static int created, numbered;
	private static UncaughtExceptionHandler defaultHandler;

	private Runnable task;
	/** Null stands for the main group. */
	private ThreadGroup group;
	private UncaughtExceptionHandler handler;
	private int serial, priorityAboveNormal;
	Object locals, inheritableLocals;

	public Thread() { this(null, null, nextName()); }
	public Thread(Runnable task) { this(null, task, nextName()); }
	public Thread(String name) { this(null, null, name); }
	public Thread(Runnable task, String name) { this(null, task, name); }
	public Thread(ThreadGroup group, Runnable task) { this(group, task, nextName()); }
	public Thread(ThreadGroup group, String name) { this(group, null, name); }
	public Thread(ThreadGroup group, Runnable task, String name, long stackSize) { this(group, task, name); }

	public Thread(ThreadGroup group, Runnable task, String name) {
		if (name == null) throw new NullPointerException(System.jdk() < 21 ? "name cannot be null" : "'name' is null");
		Thread parent = currentThread();
		this.group = group == null ? parent.group : group;
		this.task = task;
		serial = ++created;
		priorityAboveNormal = parent.priorityAboveNormal;
		if (parent.inheritableLocals != null) inheritableLocals = ThreadLocal.inherit(parent.inheritableLocals);
		create(name);
	}

	private static String nextName() { return "Thread-" + numbered++; }

	@Since(21) public static Builder.OfVirtual ofVirtual() { return new ThreadBuilder(true); }
	@Since(21) public static Builder.OfPlatform ofPlatform() { return new ThreadBuilder(false); }
	@Since(21) public static Thread startVirtualThread(Runnable task) { return ofVirtual().start(task); }
	@Since(21) public final boolean isVirtual() { return this instanceof VirtualThread; }

	public void run() { if (task != null) task.run(); }
	public native void start();
	public native void interrupt();
	public native boolean isInterrupted();
	public final native boolean isAlive();
	public final native boolean isDaemon();
	public static native Thread currentThread();
	public static native boolean interrupted();
	public static native boolean holdsLock(Object object);
	public static native void yield();
	@Since(11) public static void onSpinWait() {}
	public static int activeCount() { return currentThread().getThreadGroup().activeCount(); }
	public static int enumerate(Thread[] into) { return currentThread().getThreadGroup().enumerate(into); }

	public static void sleep(long millis) throws InterruptedException { sleepNanos(nanosOf(millis)); }
	public static void sleep(long millis, int nanos) throws InterruptedException { sleepNanos(nanosOf(millis, nanos)); }
	@Since(19) public static void sleep(Duration duration) throws InterruptedException {
		if (!duration.isNegative()) sleepNanos(duration.toNanos());
	}

	public final void join() throws InterruptedException { awaitEnd(0); }
	public final void join(long millis) throws InterruptedException { awaitEnd(nanosOf(millis)); }
	public final void join(long millis, int nanos) throws InterruptedException { awaitEnd(nanosOf(millis, nanos)); }
	@Since(19) public final boolean join(Duration duration) throws InterruptedException {
		if (duration.toNanos() > 0) awaitEnd(duration.toNanos());
		return !isAlive();
	}

	/** A join is a wait on the thread, so it lets go of the thread's monitor. */
	private void awaitEnd(long nanos) {
		if (!holdsLock(this)) joinNanos(nanos);
		else if (nanos == 0) while (isAlive()) wait();
		else if (isAlive()) wait(nanos / 1_000_000, (int) (nanos % 1_000_000));
	}

	final void joinUninterruptibly() {
		while (isAlive()) {
			try {
				join();
			} catch (InterruptedException ignored) {}
		}
	}

	static long nanosOf(long millis) {
		if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
		return millis > Long.MAX_VALUE / 1_000_000 ? Long.MAX_VALUE : millis * 1_000_000;
	}

	private static long nanosOf(long millis, int nanos) {
		if (nanos < 0 || nanos > 999_999) throw new IllegalArgumentException("nanosecond timeout value out of range");
		return Math.min(nanosOf(millis), Long.MAX_VALUE - nanos) + nanos;
	}

	public final String getName() { return this instanceof VirtualThread virtual && virtual.unnamed ? "" : name(); }

	public final void setName(String name) {
		if (name == null) throw new NullPointerException("name cannot be null");
		if (this instanceof VirtualThread virtual) virtual.unnamed = false;
		rename(name);
	}

	/** A JVM's own threads take the first numbers, and more of them in each release. */
	public long getId() {
		int jdk = System.jdk();
		if (serial == 0) return jdk < 25 ? 1 : 3;
		return serial + (jdk == 8 ? 7 : jdk == 11 ? 9 : jdk == 17 ? 11 : 20);
	}

	@Since(19) public final long threadId() { return getId(); }
	public final int getPriority() { return NORM_PRIORITY + priorityAboveNormal; }

	public final void setPriority(int priority) {
		if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
		priorityAboveNormal = priority - NORM_PRIORITY;
	}

	public final void setDaemon(boolean on) {
		if (isAlive()) throw new IllegalThreadStateException();
		markDaemon(on);
	}

	public native State getState();
	final ThreadGroup ownGroup() { return group; }
	public final ThreadGroup getThreadGroup() { return hasEnded() ? null : group == null ? ThreadGroup.MAIN : group; }

	public String toString() {
		String groupName = hasEnded() ? "" : group == null ? "main" : group.getName();
		return "Thread[" + (System.jdk() < 19 ? "" : "#" + getId() + ",") + getName() + "," + getPriority() + "," + groupName + "]";
	}

	public StackTraceElement[] getStackTrace() { return StackTraceElement.of(backtrace(), null); }
	public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

	public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
		Map<Thread, StackTraceElement[]> traces = new LinkedHashMap<>();
		for (Thread thread : liveThreads()) traces.put(thread, thread.getStackTrace());
		return traces;
	}

	public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() { return defaultHandler; }
	public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) { defaultHandler = handler; }
	public UncaughtExceptionHandler getUncaughtExceptionHandler() { return handler != null ? handler : getThreadGroup(); }
	public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }
	private void dispatchUncaughtException(Throwable thrown) { getUncaughtExceptionHandler().uncaughtException(this, thrown); }

	static void addShutdownHook(Thread hook) { Shutdown.addHook(hook); }
	static native Thread[] liveThreads();
	private static native void sleepNanos(long nanos);
	private native void joinNanos(long nanos);
	private native void create(String name);
	private native String name();
	private native void rename(String name);
	private native void markDaemon(boolean on);
	private native boolean hasEnded();
	private native long[] backtrace();
}
