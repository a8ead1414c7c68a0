package java.util.concurrent;

public class Phaser {
	private int phase, parties, arrived;
	private boolean advancing;
	private Gate gate = new Gate();

	public Phaser() {}

	public Phaser(int parties) {
		if (parties < 0 || parties > 0xffff) throw new IllegalArgumentException("Illegal number of parties");
		this.parties = parties;
	}

	protected boolean onAdvance(int phase, int registeredParties) { return registeredParties == 0; }

	public int register() { return bulkRegister(1); }
	public int arrive() { return arrival(0); }
	public int arriveAndDeregister() { return arrival(1); }
	public int arriveAndAwaitAdvance() { return advanceFrom(arrival(0), Gate.UNINTERRUPTIBLY); }
	public int awaitAdvance(int phase) { return advanceFrom(phase, Gate.UNINTERRUPTIBLY); }
	public int awaitAdvanceInterruptibly(int phase) { return advanceFrom(phase, Gate.FOREVER); }
	public int awaitAdvanceInterruptibly(int phase, long time, TimeUnit unit) { return advanceFrom(phase, Gate.patience(time, unit)); }
	public final int getPhase() { return phase; }
	public int getRegisteredParties() { return parties; }
	public int getArrivedParties() { return arrived; }
	public int getUnarrivedParties() { return parties - arrived; }
	public boolean isTerminated() { return phase < 0; }
	public String toString() { return super.toString() + "[phase = " + phase + " parties = " + parties + " arrived = " + arrived + "]"; }

	public int bulkRegister(int more) {
		if (more < 0) throw new IllegalArgumentException();
		while (advancing) gate.awaitParties(Gate.UNINTERRUPTIBLY);
		if (phase >= 0) parties += more;
		return phase;
	}

	public void forceTermination() {
		phase |= Integer.MIN_VALUE;
		gate.openGate();
	}

	private int arrival(int leaving) {
		int current = phase;
		if (current < 0) return current;
		if (arrived == parties) throw new IllegalStateException("Attempted arrival of unregistered party for " + this);
		parties -= leaving;
		arrived += 1 - leaving;
		if (arrived < parties) return current;
		advancing = true;
		boolean last = onAdvance(current, parties);
		advancing = false;
		arrived = 0;
		phase++;
		if (last) phase |= Integer.MIN_VALUE;
		gate.openGate();
		gate = new Gate();
		return current;
	}

	private int advanceFrom(int from, long patience) throws TimeoutException {
		if (from < 0) return from;
		if (from == phase && !gate.awaitParties(patience)) throw new TimeoutException();
		return phase;
	}
}
