package com.google.common.util.concurrent;

public interface FutureCallback<V> {
	void onSuccess(V result);
	void onFailure(Throwable thrown);
}
