package com.google.common.util.concurrent;

/** What Guava's and Commons Lang's thread factories set on each thread. Null leaves a thing as it is. */
class ThreadSettings {
	String nameFormat;
	Boolean daemon;
	Integer priority;
	Thread.UncaughtExceptionHandler handler;
	ThreadFactory backing;

	/** Makes a factory that later changes to these settings do not reach. */
	final ThreadFactory factory(LongSupplier numbers) {
		ThreadSettings fixed = new ThreadSettings();
		fixed.nameFormat = nameFormat;
		fixed.daemon = daemon;
		fixed.priority = priority;
		fixed.handler = handler;
		ThreadFactory source = backing != null ? backing : Executors.defaultThreadFactory();
		return task -> fixed.applyTo(source.newThread(task), numbers);
	}

	private Thread applyTo(Thread thread, LongSupplier numbers) {
		if (nameFormat != null) thread.setName(String.format(nameFormat, numbers.getAsLong()));
		if (daemon != null) thread.setDaemon(daemon);
		if (priority != null) thread.setPriority(priority);
		if (handler != null) thread.setUncaughtExceptionHandler(handler);
		return thread;
	}
}
