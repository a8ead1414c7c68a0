import java.util.*;
import java.util.concurrent.*;

/**
 * What every generated program shares. A task holds its worker until the program lets it go, and
 * after each statement the program waits for all threads to settle and prints what it can see.
 */
class Lab implements ThreadFactory {
	enum Fate { RETURNS, THROWS, THROWS_ERROR, THROWS_CHECKED, BEFORE_THROWS, AFTER_THROWS }
	enum OnInterrupt { ENDS, KEEPS_FLAG, IGNORES }

	final Thread main = Thread.currentThread();
	final List<Thread> threads = new CopyOnWriteArrayList<>();
	final List<Task> tasks = new CopyOnWriteArrayList<>();
	final List<String> news = new CopyOnWriteArrayList<>();
	ThreadPoolExecutor pool;
	/** The factory returns null, or throws, when it is asked for the thread with this number. */
	int nullAt, throwsAt;
	volatile int asked;
	/** Which worker takes a task is left to chance once several have been woken at a time. */
	volatile boolean named = true;

	class Task implements Runnable, Comparable<Task> {
		final String name = "T" + tasks.size();
		final Semaphore gate = new Semaphore(0);
		final Fate fate;
		final OnInterrupt onInterrupt;
		final int rank;
		volatile boolean held, ran;
		volatile Future<?> future;
		String reported = "pending";

		Task(Fate fate, OnInterrupt onInterrupt, int rank) {
			this.fate = fate;
			this.onInterrupt = onInterrupt;
			this.rank = rank;
			tasks.add(this);
		}

		public int compareTo(Task other) { return rank - other.rank; }
		public String toString() { return name; }

		public void run() {
			ran = true;
			hold("runs");
			if (fate == Fate.THROWS) throw new IllegalStateException(name);
			if (fate == Fate.THROWS_ERROR) throw new AssertionError(name);
			if (fate == Fate.THROWS_CHECKED) Lab.<RuntimeException>smuggle(new Exception(name));
		}

		void hold(String what) {
			Thread thread = Thread.currentThread();
			news.add(name + " " + what + (named || thread == main ? " on " + thread.getName() : "") + (thread.isInterrupted() ? " flagged" : ""));
			for (held = thread != main; held; ) {
				try {
					gate.acquire();
					held = false;
				} catch (InterruptedException e) {
					news.add(name + " interrupted");
					held = onInterrupt == OnInterrupt.IGNORES;
					if (onInterrupt == OnInterrupt.KEEPS_FLAG) thread.interrupt();
				}
			}
		}

		String outcome() throws InterruptedException {
			if (future == null) return "pending";
			try {
				return "result " + future.get(0, TimeUnit.SECONDS);
			} catch (TimeoutException e) {
				return "pending";
			} catch (CancellationException | ExecutionException e) {
				return e.toString();
			}
		}
	}

	@SuppressWarnings("unchecked")
	static <E extends Throwable> void smuggle(Throwable thrown) throws E { throw (E) thrown; }

	public Thread newThread(Runnable worker) {
		synchronized (threads) {
			if (++asked == nullAt) return null;
			if (asked == throwsAt) throw new IllegalStateException("factory");
			Thread thread = new Thread(worker, "W" + asked);
			thread.setUncaughtExceptionHandler((t, e) -> news.add("uncaught " + e));
			threads.add(thread);
			return thread;
		}
	}

	class Hooked extends ThreadPoolExecutor {
		Hooked(int core, int max, long keepAliveHours, BlockingQueue<Runnable> queue, RejectedExecutionHandler handler) {
			super(core, max, keepAliveHours, TimeUnit.HOURS, queue, Lab.this, handler);
		}

		protected void beforeExecute(Thread thread, Runnable queued) {
			Task task = taskOf(queued);
			if (task.fate != Fate.BEFORE_THROWS) return;
			task.hold("is held up");
			throw new IllegalStateException("before " + task);
		}

		protected void afterExecute(Runnable queued, Throwable thrown) {
			Task task = taskOf(queued);
			if (thrown != null) news.add("after " + task + " " + thrown);
			if (task.fate == Fate.AFTER_THROWS && task.ran) throw new IllegalStateException("after " + task);
		}

		protected <T> RunnableFuture<T> newTaskFor(Runnable task, T value) {
			RunnableFuture<T> future = super.newTaskFor(task, value);
			((Task) task).future = future;
			return future;
		}

		protected void terminated() { news.add("terminated hook, isTerminated " + isTerminated()); }
	}

	/** Makes the pool grow before it queues, as Tomcat's does. */
	class EagerQueue extends LinkedBlockingQueue<Runnable> {
		EagerQueue() { super(2); }
		public boolean offer(Runnable task) { return pool.getPoolSize() >= pool.getMaximumPoolSize() && super.offer(task); }
	}

	Task taskOf(Object queued) {
		for (Task task : tasks) if (task == queued || task.future == queued) return task;
		throw new AssertionError("unknown task");
	}

	List<Task> tasksOf(Object[] queued) {
		List<Task> found = new ArrayList<>();
		for (Object each : queued) found.add(taskOf(each));
		return found;
	}

	Task task(Fate fate, OnInterrupt onInterrupt, int rank) { return new Task(fate, onInterrupt, rank); }
	Task recent(int age) { return tasks.get(tasks.size() - 1 - age % tasks.size()); }
	void keep(Future<?> future) { recent(0).future = future; }
	void show(Object result) { news.add("= " + result); }
	void cancel(Task task, boolean interrupt) { if (task.future != null) show(task + " " + task.future.cancel(interrupt)); }
	void remove(Task task) { show(task + " " + pool.remove(task) + " " + (task.future != null && pool.remove((Runnable) task.future))); }

	void threw(Throwable thrown) {
		String text = thrown instanceof ClassCastException ? "ClassCastException" : thrown.toString();
		news.add(thrown instanceof RejectedExecutionException ? "rejected" : "threw " + text);
	}

	/** Lets one of the held tasks go. */
	void release(int choice) {
		List<Task> held = new ArrayList<>();
		for (Task task : tasks) if (task.held) held.add(task);
		if (!held.isEmpty()) held.get(choice % held.size()).gate.release();
	}

	/** Has every worker that may time out do so. */
	void expire() throws InterruptedException {
		pool.setKeepAliveTime(1, TimeUnit.NANOSECONDS);
		Settler.settle(threads);
		pool.setKeepAliveTime(1, TimeUnit.HOURS);
	}

	/** Starting several workers is a race if one of them can retire, or get through two tasks, before the last has started. */
	boolean canGrowTo(int core) {
		for (Task task : tasksOf(pool.getQueue().toArray())) {
			if (core > pool.getMaximumPoolSize() || task.future != null && task.future.isCancelled()) return false;
		}
		return true;
	}

	void report(String statement) throws InterruptedException {
		Settler.settle(threads);
		for (Task task : tasks) {
			String outcome = task.outcome();
			if (!outcome.equals(task.reported)) news.add(task + " future: " + outcome);
			task.reported = outcome;
		}
		List<String> sorted = new ArrayList<>(news);
		news.clear();
		Collections.sort(sorted);
		String state = pool.awaitTermination(0, TimeUnit.SECONDS) ? "terminated" : pool.isTerminating() ? "terminating" : "running";
		System.out.println(statement + " " + sorted + " " + state + " queue " + tasksOf(pool.getQueue().toArray())
			+ " active " + pool.getActiveCount() + " done " + pool.getCompletedTaskCount() + "/" + pool.getTaskCount() + workers());
	}

	/** In a scheduled pool, which worker leads is chance, and after shutdown so is whether an idle one hears of it. */
	String workers() {
		boolean scheduled = pool instanceof ScheduledThreadPoolExecutor;
		if (scheduled && pool.isShutdown()) return "";
		int timed = 0;
		for (Thread thread : threads) if (thread.getState() == Thread.State.TIMED_WAITING) timed++;
		return " size " + pool.getPoolSize() + "/" + pool.getLargestPoolSize() + "/" + asked + (scheduled ? "" : " timed " + timed);
	}

	void finish() throws InterruptedException {
		show(tasksOf(pool.shutdownNow().toArray()));
		report("shutdownNow");
		for (Task task : tasks) task.gate.release();
		report("release all");
	}
}
