package java.math;

/** A sign and a magnitude in base one billion, lowest digit first and without leading zeros. */
public class BigInteger extends Number implements Comparable<BigInteger> {
	private static final int BASE = 1_000_000_000;
	public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
	@Since(9) public static final BigInteger TWO = valueOf(2);

	private final int sign;
	private final int[] digits;

	private BigInteger(int sign, int[] digits) {
		int length = digits.length;
		while (length > 0 && digits[length - 1] == 0) length--;
		this.digits = length == digits.length ? digits : Arrays.copyOf(digits, length);
		this.sign = length == 0 ? 0 : sign;
	}

	public BigInteger(String text) { this(text.startsWith("-") ? -1 : 1, parse(text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text)); }

	private static int[] parse(String text) {
		if (text.isEmpty()) throw new NumberFormatException("Zero length BigInteger");
		int[] digits = new int[(text.length() + 8) / 9];
		for (int i = 0, end = text.length(); end > 0; end -= 9) digits[i++] = Integer.parseInt(text.substring(Math.max(0, end - 9), end));
		if (text.contains("-") || text.contains("+")) throw new NumberFormatException("Illegal embedded sign character");
		return digits;
	}

	public static BigInteger valueOf(long value) {
		return new BigInteger(Long.signum(value), new int[] {(int) Math.abs(value % BASE), (int) Math.abs(value / BASE % BASE), (int) Math.abs(value / BASE / BASE)});
	}

	public int signum() { return sign; }
	public BigInteger negate() { return new BigInteger(-sign, digits); }
	public BigInteger abs() { return new BigInteger(1, digits); }
	public BigInteger subtract(BigInteger other) { return add(other.negate()); }
	public BigInteger divide(BigInteger other) { return divideAndRemainder(other)[0]; }
	public BigInteger remainder(BigInteger other) { return divideAndRemainder(other)[1]; }
	public BigInteger gcd(BigInteger other) { return other.sign == 0 ? abs() : other.gcd(remainder(other)); }
	public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
	public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
	public int compareTo(BigInteger other) { return sign != other.sign ? Integer.compare(sign, other.sign) : sign * compareSize(other); }
	public boolean equals(Object other) { return other instanceof BigInteger number && compareTo(number) == 0; }
	public int intValue() { return (int) longValue(); }
	public float floatValue() { return Float.parseFloat(toString()); }
	public double doubleValue() { return Double.parseDouble(toString()); }

	private int digit(int i) { return i < digits.length ? digits[i] : 0; }

	private int compareSize(BigInteger other) {
		int i = Math.max(digits.length, other.digits.length);
		while (i > 0 && digit(i) == other.digit(i)) i--;
		return Integer.compare(digit(i), other.digit(i));
	}

	public BigInteger add(BigInteger other) {
		if (compareSize(other) < 0) return other.add(this);
		int[] sum = new int[digits.length + 1];
		for (int i = 0, carry = 0; i < sum.length; i++) {
			int total = digit(i) + sign * other.sign * other.digit(i) + carry;
			carry = total < 0 ? -1 : total / BASE;
			sum[i] = total - carry * BASE;
		}
		return new BigInteger(sign, sum);
	}

	public BigInteger multiply(BigInteger other) {
		int[] left = digits, right = other.digits, product = new int[left.length + right.length];
		for (int j = 0; j < right.length; j++) {
			long carry = 0;
			for (int i = 0; i < left.length; i++, carry /= BASE) {
				carry += (long) left[i] * right[j] + product[i + j];
				product[i + j] = (int) (carry % BASE);
			}
			product[left.length + j] = (int) carry;
		}
		return new BigInteger(sign * other.sign, product);
	}

	/** Long division. Each digit is guessed from the leading digits, and is at most a little too high. */
	public BigInteger[] divideAndRemainder(BigInteger other) {
		if (other.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
		BigInteger divisor = other.abs(), rest = ZERO;
		int[] quotient = new int[digits.length];
		for (int i = digits.length - 1; i >= 0; i--) {
			rest = rest.multiply(valueOf(BASE)).add(valueOf(digits[i]));
			quotient[i] = (int) (rest.leading(divisor.digits.length) / divisor.leading(divisor.digits.length)) + 1;
			for (rest = rest.subtract(divisor.multiply(valueOf(quotient[i]))); rest.sign < 0; quotient[i]--) rest = rest.add(divisor);
		}
		return new BigInteger[] {new BigInteger(sign * other.sign, quotient), new BigInteger(sign, rest.digits)};
	}

	private double leading(int top) { return (double) digit(top) * BASE + digit(top - 1) + (top > 1 ? (double) digit(top - 2) / BASE : 0); }

	public BigInteger mod(BigInteger modulus) {
		if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
		BigInteger rest = remainder(modulus);
		return rest.sign < 0 ? rest.add(modulus) : rest;
	}

	public BigInteger pow(int exponent) {
		if (exponent < 0) throw new ArithmeticException("Negative exponent");
		if (exponent == 0) return ONE;
		BigInteger half = pow(exponent / 2);
		return half.multiply(half).multiply(exponent % 2 == 1 ? this : ONE);
	}

	public BigInteger nextProbablePrime() {
		if (sign < 0) throw new ArithmeticException("start < 0: " + this);
		if (digits.length > 1) throw Jdk.unsupported("BigInteger.nextProbablePrime: " + this);
		int candidate = Math.max(2, digit(0) + 1);
		for (int factor = 2; factor * factor <= candidate; factor++) {
			if (candidate % factor != 0) continue;
			candidate++;
			factor = 1;
		}
		return valueOf(candidate);
	}

	public long longValue() {
		long value = 0;
		for (int i = digits.length - 1; i >= 0; i--) value = value * BASE + digits[i];
		return sign * value;
	}

	public int hashCode() {
		int hash = 0, weight = 1;
		for (BigInteger rest = abs(); rest.sign != 0; rest = rest.divide(valueOf(1L << 32)), weight *= 31) hash += weight * rest.intValue();
		return sign * hash;
	}

	public String toString() {
		StringBuilder text = new StringBuilder(sign < 0 ? "-" : sign == 0 ? "0" : "");
		for (int i = digits.length - 1; i >= 0; i--) text.append(Jdk.zeroPadded(digits[i], i == digits.length - 1 ? 1 : 9));
		return text.toString();
	}
}
