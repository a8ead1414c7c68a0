package java.util.concurrent;

public class Exchanger<V> {
	private static final class Offer<V> extends Gate {
		V item;
	}

	private Offer<V> waiting;

	public Exchanger() {}

	public V exchange(V item) { return trade(item, Gate.FOREVER); }
	public V exchange(V item, long time, TimeUnit unit) { return trade(item, Gate.patience(time, unit)); }

	private V trade(V item, long patience) throws Exception {
		if (Thread.interrupted()) throw new InterruptedException();
		Offer<V> offer = waiting;
		if (offer != null) {
			V theirs = offer.item;
			waiting = null;
			offer.item = item;
			offer.openGate();
			return theirs;
		}
		waiting = offer = new Offer<>();
		offer.item = item;
		try {
			if (!offer.awaitPartner(patience) && waiting == offer) throw new TimeoutException();
		} catch (InterruptedException interrupt) {
			if (waiting == offer) throw interrupt;
			Thread.currentThread().interrupt();
		} finally {
			if (waiting == offer) waiting = null;
		}
		return offer.item;
	}
}
