package java.util.concurrent.locks;

public interface Condition {
	void await();
	void awaitUninterruptibly();
	boolean await(long time, TimeUnit unit);
	long awaitNanos(long nanos);
	default boolean awaitUntil(Date deadline) { return await(deadline.getTime() - System.currentTimeMillis(), TimeUnit.MILLISECONDS); }
	void signal();
	void signalAll();
}
