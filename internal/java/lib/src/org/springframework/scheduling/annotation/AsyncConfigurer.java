package org.springframework.scheduling.annotation;

public interface AsyncConfigurer {
	default Executor getAsyncExecutor() { return null; }
	default AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() { return null; }
}
