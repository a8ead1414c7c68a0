package java.util;

public class Timer {
	private static int timers;

	/** Sorted by due time. */
	private final Ring<TimerTask> queue = new Ring<>();
	private Gate changed = new Gate();
	private boolean cancelled;

	public Timer() { this(false); }
	public Timer(boolean daemon) { this("Timer-" + timers++, daemon); }
	public Timer(String name) { this(name, false); }

	public Timer(String name, boolean daemon) {
		Thread thread = new Thread(() -> serve(), name);
		thread.setDaemon(daemon);
		thread.start();
	}

	public void schedule(TimerTask task, long delay) { schedule(task, after(delay)); }
	public void schedule(TimerTask task, Date time) { add(task, time, 0, false); }
	public void schedule(TimerTask task, long delay, long period) { schedule(task, after(delay), period); }
	public void schedule(TimerTask task, Date first, long period) { add(task, first, positive(period), false); }
	public void scheduleAtFixedRate(TimerTask task, long delay, long period) { scheduleAtFixedRate(task, after(delay), period); }
	public void scheduleAtFixedRate(TimerTask task, Date first, long period) { add(task, first, positive(period), true); }

	public void cancel() {
		cancelled = true;
		queue.clear();
		changed.openGate();
	}

	public int purge() {
		int before = queue.size();
		queue.removeIf(task -> task.over);
		return before - queue.size();
	}

	private static Date after(long delay) {
		if (delay < 0) throw new IllegalArgumentException("Negative delay.");
		return new Date(System.currentTimeMillis() + delay);
	}

	private static long positive(long period) {
		if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
		return period;
	}

	private void add(TimerTask task, Date time, long period, boolean fixedRate) {
		if (cancelled) throw new IllegalStateException("Timer already cancelled.");
		if (task.scheduled || task.over) throw new IllegalStateException("Task already scheduled or cancelled");
		task.scheduled = true;
		task.period = period;
		task.fixedRate = fixedRate;
		insert(task, time.getTime());
		changed.openGate();
	}

	private void insert(TimerTask task, long due) {
		task.due = due;
		queue.add(~Sorting.search(queue.size(), i -> queue.get(i).due <= due ? -1 : 1), task);
	}

	/** A task that throws ends the thread, and with it every other task. */
	private void serve() {
		try {
			while (!cancelled) {
				TimerTask task = queue.peekFirst();
				long now = System.currentTimeMillis();
				if (task == null || task.due > now) rest(task == null ? Gate.FOREVER : Gate.patience(task.due - now, TimeUnit.MILLISECONDS));
				else if (!queue.pollFirst().over) fire(task, now);
			}
		} finally {
			cancel();
		}
	}

	private void fire(TimerTask task, long now) {
		if (task.period == 0) task.over = true;
		else insert(task, (task.fixedRate ? task.due : now) + task.period);
		task.run();
	}

	private void rest(long patience) {
		changed = new Gate();
		try {
			changed.awaitWork(patience);
		} catch (InterruptedException ignored) {
			// A timer's thread outlives interrupts.
		}
	}
}
