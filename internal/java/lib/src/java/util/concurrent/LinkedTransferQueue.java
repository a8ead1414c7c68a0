package java.util.concurrent;

public class LinkedTransferQueue<E> extends NativeQueue<E> implements TransferQueue<E> {
	public LinkedTransferQueue() { super(TRANSFER, UNBOUNDED, true); }

	public LinkedTransferQueue(Collection<? extends E> items) {
		this();
		for (E item : items) super.offer(item);
	}

	/** Unlike the other queues' add, it does not go through an overridden offer. */
	public boolean add(E item) { return super.offer(item); }

	public native void transfer(E item) throws InterruptedException;
	public native boolean tryTransfer(E item);
	public native boolean tryTransfer(E item, long timeout, TimeUnit unit) throws InterruptedException;
	public native int getWaitingConsumerCount();
	public boolean hasWaitingConsumer() { return getWaitingConsumerCount() > 0; }
}
