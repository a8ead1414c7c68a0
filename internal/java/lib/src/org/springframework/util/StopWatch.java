package org.springframework.util;

public class StopWatch {
	private long started, last, total;
	private int tasks;
	private boolean running;

	public StopWatch() {}
	public StopWatch(String id) {}

	public void start(String task) { start(); }
	public boolean isRunning() { return running; }
	public int getTaskCount() { return tasks; }
	public long getLastTaskTimeMillis() { return last / 1_000_000; }
	public long getTotalTimeNanos() { return total; }
	public long getTotalTimeMillis() { return total / 1_000_000; }
	public double getTotalTimeSeconds() { return total / 1e9; }

	public void start() {
		if (running) throw new IllegalStateException("Can't start StopWatch: it's already running");
		running = true;
		started = System.nanoTime();
	}

	public void stop() {
		if (!running) throw new IllegalStateException("Can't stop StopWatch: it's not running");
		running = false;
		total += last = System.nanoTime() - started;
		tasks++;
	}
}
