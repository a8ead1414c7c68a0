package org.apache.commons.lang3;

public class RandomUtils {
	public static int nextInt(int from, int until) { return (int) nextLong(from, until); }

	public static long nextLong(long from, long until) {
		if (until < from) throw new IllegalArgumentException("Start value must be smaller or equal to end value.");
		if (from < 0) throw new IllegalArgumentException("Both range values must be non-negative.");
		return from == until ? from : ThreadLocalRandom.current().nextLong(from, until);
	}
}
