package java.util.concurrent;

/** The algorithm is package pool's. This class gives it its Java face. */
public class ThreadPoolExecutor extends AbstractExecutorService {
	public static class AbortPolicy implements RejectedExecutionHandler {
		public native void rejectedExecution(Runnable task, ThreadPoolExecutor pool);
	}

	public static class CallerRunsPolicy implements RejectedExecutionHandler {
		public native void rejectedExecution(Runnable task, ThreadPoolExecutor pool);
	}

	public static class DiscardPolicy implements RejectedExecutionHandler {
		public native void rejectedExecution(Runnable task, ThreadPoolExecutor pool);
	}

	public static class DiscardOldestPolicy implements RejectedExecutionHandler {
		public native void rejectedExecution(Runnable task, ThreadPoolExecutor pool);
	}

	private static final class Worker implements Runnable {
		public native void run();
	}

	public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit, BlockingQueue<Runnable> workQueue) {
		this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, Executors.defaultThreadFactory(), new AbortPolicy());
	}

	public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit, BlockingQueue<Runnable> workQueue,
			ThreadFactory threadFactory) {
		this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, threadFactory, new AbortPolicy());
	}

	public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit, BlockingQueue<Runnable> workQueue,
			RejectedExecutionHandler handler) {
		this(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, Executors.defaultThreadFactory(), handler);
	}

	public ThreadPoolExecutor(int corePoolSize, int maximumPoolSize, long keepAliveTime, TimeUnit unit, BlockingQueue<Runnable> workQueue,
			ThreadFactory threadFactory, RejectedExecutionHandler handler) {
		init(corePoolSize, maximumPoolSize, keepAliveTime, unit, workQueue, threadFactory, handler);
	}

	private native void init(int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
		ThreadFactory factory, RejectedExecutionHandler handler);

	public native void execute(Runnable command);
	public native boolean remove(Runnable task);
	public native void purge();
	public native boolean prestartCoreThread();
	public native int prestartAllCoreThreads();

	public native void shutdown();
	public native boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException;
	public native boolean isShutdown();
	public native boolean isTerminating();
	public native boolean isTerminated();

	public List<Runnable> shutdownNow() {
		List<Runnable> waiting = new ArrayList<>();
		for (Object task : stop()) waiting.add((Runnable) task);
		return waiting;
	}

	/** The pool's own shutdownNow, which returns an array. */
	private native Object[] stop();

	public native int getCorePoolSize();
	public native void setCorePoolSize(int corePoolSize);
	public native int getMaximumPoolSize();
	public native void setMaximumPoolSize(int maximumPoolSize);
	public native long getKeepAliveTime(TimeUnit unit);
	public native void setKeepAliveTime(long time, TimeUnit unit);
	public native boolean allowsCoreThreadTimeOut();
	public native void allowCoreThreadTimeOut(boolean value);
	public native ThreadFactory getThreadFactory();
	public native void setThreadFactory(ThreadFactory threadFactory);
	public native RejectedExecutionHandler getRejectedExecutionHandler();
	public native void setRejectedExecutionHandler(RejectedExecutionHandler handler);
	public native BlockingQueue<Runnable> getQueue();

	public native int getPoolSize();
	public native int getActiveCount();
	public native int getLargestPoolSize();
	public native long getTaskCount();
	public native long getCompletedTaskCount();
	public native String toString();

	protected native void beforeExecute(Thread thread, Runnable task);
	protected native void afterExecute(Runnable task, Throwable thrown);
	protected native void terminated();
	private native void onShutdown();
}
