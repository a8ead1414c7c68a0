package com.google.common.util.concurrent;

public interface ListenableFuture<V> extends Future<V> {
	void addListener(Runnable listener, Executor executor);
}
