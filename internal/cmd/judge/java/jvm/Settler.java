import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Waits until no thread can move. A thread that has been woken still reports WAITING for a while, so its state
 * proves nothing. Instead each is woken for no reason, which every wait must allow, and has to park again at once.
 */
class Settler {
	static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
	static final int QUIET_ROUNDS = 3;

	static void settle(List<Thread> threads) {
		String seen = "";
		for (int quiet = 0; quiet < QUIET_ROUNDS; ) {
			StringBuilder round = new StringBuilder();
			for (Thread thread : threads) round.append(nudge(thread)).append(' ');
			quiet = seen.contentEquals(round) ? quiet + 1 : 0;
			seen = round.toString();
		}
	}

	/** Returns how often the thread parked, and on what. */
	static String nudge(Thread thread) {
		if (!thread.isAlive()) return thread.getState().name();
		long before = parks(thread);
		LockSupport.unpark(thread);
		while (thread.isAlive() && (parks(thread) <= before || !isParked(thread))) LockSupport.parkNanos(20_000);
		return (parks(thread) - before) + "@" + System.identityHashCode(LockSupport.getBlocker(thread));
	}

	static boolean isParked(Thread thread) {
		Thread.State state = thread.getState();
		return state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
	}

	static long parks(Thread thread) {
		ThreadInfo info = THREADS.getThreadInfo(thread.getId());
		return info == null ? -1 : info.getWaitedCount();
	}
}
