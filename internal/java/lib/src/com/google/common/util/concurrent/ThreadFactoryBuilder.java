package com.google.common.util.concurrent;

public final class ThreadFactoryBuilder extends ThreadSettings {
	public ThreadFactoryBuilder() {}

	public ThreadFactoryBuilder setNameFormat(String format) { nameFormat = format; return this; }
	public ThreadFactoryBuilder setDaemon(boolean on) { daemon = on; return this; }
	public ThreadFactoryBuilder setPriority(int value) { priority = value; return this; }
	public ThreadFactoryBuilder setUncaughtExceptionHandler(Thread.UncaughtExceptionHandler value) { handler = value; return this; }
	public ThreadFactoryBuilder setThreadFactory(ThreadFactory factory) { backing = factory; return this; }

	public ThreadFactory build() {
		AtomicLong count = new AtomicLong();
		return factory(() -> count.getAndIncrement());
	}
}
