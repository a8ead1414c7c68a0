package java.util.concurrent;

public class CyclicBarrier {
	private static final class Round extends Gate {
		int arrived;
		boolean broken;
	}

	private final int parties;
	private final Runnable action;
	private Round round = new Round();

	public CyclicBarrier(int parties) { this(parties, null); }

	public CyclicBarrier(int parties, Runnable action) {
		if (parties <= 0) throw new IllegalArgumentException();
		this.parties = parties;
		this.action = action;
	}

	public int await() { return arrive(Gate.FOREVER); }
	public int await(long time, TimeUnit unit) { return arrive(Gate.patience(time, unit)); }
	public int getParties() { return parties; }
	public int getNumberWaiting() { return round.arrived; }
	public boolean isBroken() { return round.broken; }

	public void reset() {
		end(round, true);
		round = new Round();
	}

	private int arrive(long patience) throws Exception {
		while (round.arrived == parties) round.awaitParties(Gate.UNINTERRUPTIBLY);
		Round mine = round;
		if (mine.broken) throw new BrokenBarrierException();
		if (Thread.interrupted()) throw breakWith(mine, new InterruptedException());
		int index = parties - ++mine.arrived;
		if (index == 0) trip(mine);
		else awaitOthers(mine, patience);
		return index;
	}

	private void trip(Round mine) {
		try {
			if (action != null) action.run();
		} catch (Throwable thrown) {
			throw breakWith(mine, thrown);
		}
		end(mine, false);
		round = new Round();
	}

	private void awaitOthers(Round mine, long patience) throws Exception {
		try {
			if (!mine.awaitParties(patience) && isGathering(mine)) throw breakWith(mine, new TimeoutException());
		} catch (InterruptedException interrupt) {
			if (isGathering(mine)) throw breakWith(mine, interrupt);
			Thread.currentThread().interrupt();
		}
		if (mine.gateCount() > 0) mine.awaitParties(Gate.UNINTERRUPTIBLY);
		if (mine.broken) throw new BrokenBarrierException();
	}

	private boolean isGathering(Round mine) { return mine.gateCount() > 0 && mine.arrived < parties; }

	private static <X extends Throwable> X breakWith(Round mine, X cause) {
		end(mine, true);
		return cause;
	}

	private static void end(Round mine, boolean broken) {
		mine.broken = broken;
		mine.arrived = 0;
		mine.openGate();
	}
}
