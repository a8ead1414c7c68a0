package org.springframework.core.task;

public interface AsyncTaskExecutor extends TaskExecutor {
	Future<?> submit(Runnable task);
	<T> Future<T> submit(Callable<T> task);
	default CompletableFuture<Void> submitCompletable(Runnable task) { return CompletableFuture.runAsync(task, this); }
}
