package java.util;

/** The generator that the JDK specifies, so a seed gives the same numbers. Without a seed every run gets the same ones. */
public class Random implements Serializable {
	private static final long MULTIPLIER = 0x5DEECE66DL, MASK = (1L << 48) - 1;
	private static long unseeded;
	private long state;
	private Double spareGaussian;

	public Random() {
		long mixed = (unseeded += 0x9E3779B97F4A7C15L);
		mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
		state = (mixed ^ mixed >>> 27) & MASK;
	}

	public Random(long seed) { setSeed(seed); }

	public void setSeed(long seed) {
		state = (seed ^ MULTIPLIER) & MASK;
		spareGaussian = null;
	}

	protected int next(int bits) {
		state = state * MULTIPLIER + 11 & MASK;
		return (int) (state >>> 48 - bits);
	}

	public int nextInt() { return next(32); }
	public long nextLong() { return ((long) next(32) << 32) + next(32); }
	public boolean nextBoolean() { return next(1) != 0; }
	public float nextFloat() { return next(24) / (float) (1 << 24); }
	public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }
	@Since(17) public int nextInt(int origin, int bound) { return intBetween(origin, bound); }
	@Since(17) public long nextLong(long bound) { return longBetween(0, positive(bound)); }
	@Since(17) public long nextLong(long origin, long bound) { return longBetween(origin, bound); }
	@Since(17) public double nextDouble(double bound) { return doubleBetween(0, bound); }
	@Since(17) public double nextDouble(double origin, double bound) { return doubleBetween(origin, bound); }
	public IntStream ints() { return IntStream.generate(() -> nextInt()); }
	public IntStream ints(long count) { return ints().limit(count); }
	public IntStream ints(int origin, int bound) { return IntStream.generate(() -> System.jdk() < 17 ? origin + nextInt(bound - origin) : intBetween(origin, bound)); }
	public IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(count); }
	public LongStream longs() { return LongStream.generate(() -> nextLong()); }
	public LongStream longs(long count) { return longs().limit(count); }
	public DoubleStream doubles() { return DoubleStream.generate(() -> nextDouble()); }
	public DoubleStream doubles(long count) { return doubles().limit(count); }

	public int nextInt(int bound) {
		if (Integer.bitCount((int) positive(bound)) == 1) return (int) (bound * (long) next(31) >> 31);
		while (true) {
			int bits = next(31);
			if (bits - bits % bound + (bound - 1) >= 0) return bits % bound;
		}
	}

	public void nextBytes(byte[] bytes) {
		for (int i = 0, word = 0; i < bytes.length; i++, word >>= 8) bytes[i] = (byte) (i % 4 == 0 ? word = nextInt() : word);
	}

	public double nextGaussian() {
		Double spare = spareGaussian;
		spareGaussian = null;
		while (spare == null) {
			double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
			if (square >= 1 || square == 0) continue;
			double scale = Math.sqrt(-2 * Math.log(square) / square);
			spareGaussian = y * scale;
			return x * scale;
		}
		return spare;
	}

	static long positive(long bound) {
		if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
		return bound;
	}

	private static void checkOrder(boolean ordered) {
		if (!ordered) throw new IllegalArgumentException("bound must be greater than origin");
	}

	final int intBetween(int origin, int bound) { return (int) between(origin, bound, Integer.MAX_VALUE, () -> nextInt()); }
	final long longBetween(long origin, long bound) { return between(origin, bound, Long.MAX_VALUE, () -> nextLong()); }

	final double doubleBetween(double origin, double bound) {
		checkOrder(origin < bound);
		return nextDouble() * (bound - origin) + origin;
	}

	/** Draws again whenever a number would favour the low end of the range. */
	private static long between(long origin, long bound, long max, LongSupplier source) {
		checkOrder(origin < bound);
		long span = bound - origin;
		if (Long.bitCount(span) == 1) return origin + (source.getAsLong() & span - 1);
		while (true) {
			long drawn = source.getAsLong(), half = drawn >>> 1 & max;
			if (span < 0 || span > max) {
				if (drawn >= origin && drawn < bound) return drawn;
			} else if (half - half % span <= max - (span - 1)) {
				return origin + half % span;
			}
		}
	}
}
