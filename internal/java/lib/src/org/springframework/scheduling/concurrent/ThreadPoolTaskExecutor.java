package org.springframework.scheduling.concurrent;

public class ThreadPoolTaskExecutor extends CustomizableThreadFactory implements AsyncTaskExecutor {
	private int core = 1, max = Integer.MAX_VALUE, keepAliveSeconds = 60, queueCapacity = Integer.MAX_VALUE;
	private long awaitMillis;
	private boolean coreTimesOut, prestart, finishTasks;
	private ThreadFactory factory = this;
	private RejectedExecutionHandler handler = new ThreadPoolExecutor.AbortPolicy();
	private TaskDecorator decorator;
	private ThreadPoolExecutor pool;

	public ThreadPoolTaskExecutor() {}

	public void setQueueCapacity(int capacity) { queueCapacity = capacity; }
	public void setAllowCoreThreadTimeOut(boolean allow) { coreTimesOut = allow; }
	public void setPrestartAllCoreThreads(boolean prestart) { this.prestart = prestart; }
	public void setWaitForTasksToCompleteOnShutdown(boolean wait) { finishTasks = wait; }
	public void setAwaitTerminationSeconds(int seconds) { awaitMillis = 1000L * seconds; }
	public void setAwaitTerminationMillis(long millis) { awaitMillis = millis; }
	public void setThreadFactory(ThreadFactory factory) { this.factory = factory != null ? factory : this; }
	public void setRejectedExecutionHandler(RejectedExecutionHandler handler) { this.handler = handler; }
	public void setTaskDecorator(TaskDecorator decorator) { this.decorator = decorator; }
	public void setBeanName(String name) { suggestPrefix(name + "-"); }
	public int getCorePoolSize() { return core; }
	public int getMaxPoolSize() { return max; }
	public int getKeepAliveSeconds() { return keepAliveSeconds; }
	public int getQueueCapacity() { return queueCapacity; }
	public int getPoolSize() { return pool == null ? core : pool.getPoolSize(); }
	public int getActiveCount() { return pool == null ? 0 : pool.getActiveCount(); }
	public int getQueueSize() { return pool == null ? 0 : pool.getQueue().size(); }
	public void afterPropertiesSet() { initialize(); }
	public void destroy() { shutdown(); }
	public void initiateShutdown() { if (pool != null) pool.shutdown(); }

	public void setCorePoolSize(int size) {
		if (pool != null) pool.setCorePoolSize(size);
		core = size;
	}

	public void setMaxPoolSize(int size) {
		if (pool != null) pool.setMaximumPoolSize(size);
		max = size;
	}

	public void setKeepAliveSeconds(int seconds) {
		if (pool != null) pool.setKeepAliveTime(seconds, TimeUnit.SECONDS);
		keepAliveSeconds = seconds;
	}

	public void initialize() {
		BlockingQueue<Runnable> queue = createQueue(queueCapacity);
		pool = decorator == null ? new ThreadPoolExecutor(core, max, keepAliveSeconds, TimeUnit.SECONDS, queue, factory, handler)
			: new ThreadPoolExecutor(core, max, keepAliveSeconds, TimeUnit.SECONDS, queue, factory, handler) {
				public void execute(Runnable task) { super.execute(decorator.decorate(task)); }
			};
		if (coreTimesOut) pool.allowCoreThreadTimeOut(true);
		if (prestart) pool.prestartAllCoreThreads();
	}

	/** Does what the container does with the result of a @Bean method. */
	final void startAsBean(String name) {
		setBeanName(name);
		if (pool == null) initialize();
	}

	protected BlockingQueue<Runnable> createQueue(int capacity) {
		if (capacity > 0) return new LinkedBlockingQueue<Runnable>(capacity);
		return new SynchronousQueue<Runnable>();
	}

	public ThreadPoolExecutor getThreadPoolExecutor() {
		if (pool == null) throw new IllegalStateException("ThreadPoolTaskExecutor not initialized");
		return pool;
	}

	public void execute(Runnable task) { this.<Void>offering(task, () -> { getThreadPoolExecutor().execute(task); return null; }); }
	public Future<?> submit(Runnable task) { return this.<Future<?>>offering(task, () -> getThreadPoolExecutor().submit(task)); }
	public <T> Future<T> submit(Callable<T> task) { return this.<Future<T>>offering(task, () -> getThreadPoolExecutor().submit(task)); }

	private <R> R offering(Object task, Supplier<R> offer) {
		try {
			return offer.get();
		} catch (RejectedExecutionException rejected) {
			throw new TaskRejectedException("ExecutorService in " + (pool.isShutdown() ? "shutdown" : "active") + " state did not accept task: " + task, rejected);
		}
	}

	public void shutdown() {
		if (pool == null) return;
		if (finishTasks) pool.shutdown();
		else for (Runnable left : pool.shutdownNow()) if (left instanceof Future<?> future) future.cancel(true);
		try {
			if (awaitMillis > 0) pool.awaitTermination(awaitMillis, TimeUnit.MILLISECONDS);
		} catch (InterruptedException interrupt) {
			Thread.currentThread().interrupt();
		}
	}
}
