package java.util.concurrent;

/** Not a pool: every task gets a thread of its own. */
final class ThreadPerTaskExecutor extends AbstractExecutorService {
	private final ThreadFactory factory;
	private final Set<Thread> running = new LinkedHashSet<>();
	private final CountDownLatch terminated = new CountDownLatch(1);
	private boolean shutDown;

	ThreadPerTaskExecutor(ThreadFactory factory) { this.factory = Objects.requireNonNull(factory); }

	public void execute(Runnable task) {
		Objects.requireNonNull(task);
		Thread thread = shutDown ? null : factory.newThread(() -> runAndLeave(task));
		if (thread == null || !admit(thread)) throw new RejectedExecutionException();
		thread.start();
	}

	private void runAndLeave(Runnable task) {
		try {
			task.run();
		} finally {
			leave();
		}
	}

	private synchronized boolean admit(Thread thread) { return !shutDown && running.add(thread); }

	private synchronized void leave() {
		running.remove(Thread.currentThread());
		if (shutDown && running.isEmpty()) terminated.countDown();
	}

	public synchronized void shutdown() {
		shutDown = true;
		if (running.isEmpty()) terminated.countDown();
	}

	public synchronized List<Runnable> shutdownNow() {
		shutdown();
		for (Thread thread : running) thread.interrupt();
		return new ArrayList<>();
	}

	public boolean isShutdown() { return shutDown; }
	public boolean isTerminated() { return terminated.getCount() == 0; }
	public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException { return terminated.await(timeout, unit); }
}
