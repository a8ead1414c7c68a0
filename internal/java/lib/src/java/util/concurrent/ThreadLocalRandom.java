package java.util.concurrent;

public final class ThreadLocalRandom extends Random {
	private static final ThreadLocalRandom shared = new ThreadLocalRandom();

	private ThreadLocalRandom() {}

	public static ThreadLocalRandom current() { return shared; }

	public void setSeed(long seed) { throw new UnsupportedOperationException(); }
	public int nextInt(int origin, int bound) { return intBetween(origin, bound); }
	public long nextLong(long bound) { return longBetween(0, positive(bound)); }
	public long nextLong(long origin, long bound) { return longBetween(origin, bound); }
	public double nextDouble(double bound) { return doubleBetween(0, bound); }
	public double nextDouble(double origin, double bound) { return doubleBetween(origin, bound); }
}
