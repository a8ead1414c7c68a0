package org.springframework.scheduling.concurrent;

public class CustomizableThreadFactory implements ThreadFactory {
	private String prefix = getClass().getSimpleName() + "-";
	private boolean prefixChosen, daemon;
	private int priority = Thread.NORM_PRIORITY, count;

	public CustomizableThreadFactory() {}
	public CustomizableThreadFactory(String prefix) { setThreadNamePrefix(prefix); }

	public String getThreadNamePrefix() { return prefix; }
	public void setThreadPriority(int priority) { this.priority = priority; }
	public int getThreadPriority() { return priority; }
	public void setDaemon(boolean daemon) { this.daemon = daemon; }
	public boolean isDaemon() { return daemon; }

	public void setThreadNamePrefix(String prefix) {
		this.prefix = prefix;
		prefixChosen = true;
	}

	final void suggestPrefix(String suggestion) { if (!prefixChosen) prefix = suggestion; }

	public Thread newThread(Runnable task) {
		Thread thread = new Thread(task, prefix + ++count);
		thread.setPriority(priority);
		thread.setDaemon(daemon);
		return thread;
	}
}
