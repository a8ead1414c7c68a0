package org.apache.commons.lang3.concurrent;

public class BasicThreadFactory implements ThreadFactory {
	private final ThreadFactory factory;
	private long count;

	private BasicThreadFactory(Builder builder) { factory = builder.factory(() -> ++count); }

	public static Builder builder() { return new Builder(); }

	public Thread newThread(Runnable task) { return factory.newThread(task); }
	public long getThreadCount() { return count; }

	public static class Builder extends ThreadSettings {
		public Builder() {}

		public Builder namingPattern(String pattern) { nameFormat = pattern; return this; }
		public Builder daemon(boolean on) { daemon = on; return this; }
		public Builder priority(int value) { priority = value; return this; }
		public Builder uncaughtExceptionHandler(Thread.UncaughtExceptionHandler value) { handler = value; return this; }
		public Builder wrappedFactory(ThreadFactory factory) { backing = factory; return this; }
		public BasicThreadFactory build() { return new BasicThreadFactory(this); }
	}
}
