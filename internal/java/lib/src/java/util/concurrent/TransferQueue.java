package java.util.concurrent;

public interface TransferQueue<E> extends BlockingQueue<E> {
	void transfer(E item) throws InterruptedException;
	boolean tryTransfer(E item);
	boolean tryTransfer(E item, long timeout, TimeUnit unit) throws InterruptedException;
	boolean hasWaitingConsumer();
	int getWaitingConsumerCount();
}
