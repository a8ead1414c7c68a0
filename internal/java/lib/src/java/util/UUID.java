package java.util;

public final class UUID implements Serializable {
	private final long high, low;

	public UUID(long high, long low) {
		this.high = high;
		this.low = low;
	}

	public static UUID randomUUID() {
		Random random = ThreadLocalRandom.current();
		return new UUID(random.nextLong() & ~0xf000L | 0x4000L, random.nextLong() >>> 2 | Long.MIN_VALUE);
	}

	public long getMostSignificantBits() { return high; }
	public long getLeastSignificantBits() { return low; }
	public boolean equals(Object other) { return other instanceof UUID id && high == id.high && low == id.low; }
	public int hashCode() { return Long.hashCode(high ^ low); }

	public String toString() {
		return String.format("%08x-%04x-%04x-%04x-%012x", high >>> 32, high >>> 16 & 0xffff, high & 0xffff, low >>> 48, low & 0xffffffffffffL);
	}
}
