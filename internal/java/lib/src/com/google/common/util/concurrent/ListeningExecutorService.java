package com.google.common.util.concurrent;

public interface ListeningExecutorService extends ExecutorService {
	ListenableFuture<?> submit(Runnable task);
	<T> ListenableFuture<T> submit(Runnable task, T result);
	<T> ListenableFuture<T> submit(Callable<T> task);
}
