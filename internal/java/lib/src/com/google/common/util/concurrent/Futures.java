package com.google.common.util.concurrent;

public final class Futures {
	private Futures() {}

	public static <V> void addCallback(ListenableFuture<V> future, FutureCallback<? super V> callback, Executor executor) {
		future.addListener(() -> {
			// The future is done, so an interrupt does not keep get from answering.
			V result;
			try {
				result = future.get();
			} catch (ExecutionException | CancellationException thrown) {
				callback.onFailure(thrown instanceof ExecutionException ? thrown.getCause() : thrown);
				return;
			}
			callback.onSuccess(result);
		}, executor);
	}
}
