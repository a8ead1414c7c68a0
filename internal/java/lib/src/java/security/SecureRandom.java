package java.security;

/** Not secure at all: a run must repeat exactly. */
public class SecureRandom extends Random {
	public SecureRandom() {}
}
