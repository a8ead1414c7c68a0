package com.google.common.util.concurrent;

public class ListenableFutureTask<V> extends FutureTask<V> implements ListenableFuture<V> {
	/** Null once they have been told. */
	private Ring<Runnable> listeners = new Ring<>();

	private ListenableFutureTask(Callable<V> callable) { super(callable); }

	public static <V> ListenableFutureTask<V> create(Callable<V> callable) { return new ListenableFutureTask<V>(callable); }

	public void addListener(Runnable listener, Executor executor) {
		Runnable tell = () -> {
			try {
				executor.execute(listener);
			} catch (RuntimeException thrown) {
				java.util.logging.Logger.getLogger(getClass().getName()).log(Level.SEVERE, "RuntimeException while executing runnable " + listener, thrown);
			}
		};
		if (listeners == null) tell.run();
		else listeners.add(tell);
	}

	protected void done() {
		Ring<Runnable> waiting = listeners;
		listeners = null;
		for (Runnable tell : waiting) tell.run();
	}
}
