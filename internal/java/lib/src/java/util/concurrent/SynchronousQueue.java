package java.util.concurrent;

public class SynchronousQueue<E> extends NativeQueue<E> {
	public SynchronousQueue() { this(false); }
	public SynchronousQueue(boolean fair) { super(SYNCHRONOUS, UNBOUNDED, fair); }
}
