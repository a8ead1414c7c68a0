package java.math;

public class BigDecimal extends Number implements Comparable<BigDecimal> {
	public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
	public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_HALF_UP = 4, ROUND_HALF_EVEN = 6;

	private final BigInteger unscaled;
	private final int scale;

	public BigDecimal(int value) { this((long) value); }
	public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }
	public BigDecimal(BigInteger value) { this(value, 0); }
	public BigDecimal(double value) { this((value < 0 ? "-" : "") + withoutZeros(Formatter.digits(Math.abs(value), 'f', 1074, false))); }

	public BigDecimal(BigInteger unscaled, int scale) {
		this.unscaled = unscaled;
		this.scale = scale;
	}

	public BigDecimal(String text) {
		int end = (text.toUpperCase() + "E").indexOf('E'), point = text.indexOf('.');
		unscaled = new BigInteger(point < 0 ? text.substring(0, end) : text.substring(0, point) + text.substring(point + 1, end));
		scale = (point < 0 ? 0 : end - point - 1) - (end == text.length() ? 0 : Integer.parseInt(text.substring(end + 1)));
	}

	private static String withoutZeros(String digits) {
		int end = digits.length();
		while (digits.charAt(end - 1) == '0') end--;
		return digits.substring(0, end);
	}

	public static BigDecimal valueOf(long value) { return new BigDecimal(value); }
	public static BigDecimal valueOf(long unscaled, int scale) { return new BigDecimal(BigInteger.valueOf(unscaled), scale); }
	public static BigDecimal valueOf(double value) { return new BigDecimal(Double.toString(value)); }

	public int scale() { return scale; }
	public int signum() { return unscaled.signum(); }
	public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
	public BigDecimal abs() { return new BigDecimal(unscaled.abs(), scale); }
	public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
	public BigDecimal multiply(BigDecimal other) { return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale); }
	public BigDecimal pow(int exponent) { return new BigDecimal(unscaled.pow(exponent), scale * exponent); }
	public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return divide(divisor, scale, mode); }
	public BigDecimal divide(BigDecimal divisor, int scale, int mode) { return divide(divisor, scale, RoundingMode.values()[mode]); }
	public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }
	public BigDecimal setScale(int scale, int mode) { return divide(ONE, scale, mode); }
	public BigDecimal setScale(int scale, RoundingMode mode) { return divide(ONE, scale, mode); }
	public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : shortened(Integer.MIN_VALUE); }
	public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
	public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
	public int compareTo(BigDecimal other) { return subtract(other).signum(); }
	public boolean equals(Object other) { return other instanceof BigDecimal number && scale == number.scale && unscaled.equals(number.unscaled); }
	public int hashCode() { return 31 * unscaled.hashCode() + scale; }
	public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
	public int intValue() { return (int) longValue(); }
	public long longValue() { return toBigInteger().longValue(); }
	public float floatValue() { return Float.parseFloat(toString()); }
	public double doubleValue() { return Double.parseDouble(toString()); }

	private BigInteger shifted(int places) { return places <= 0 ? unscaled : unscaled.multiply(BigInteger.TEN.pow(places)); }

	public BigDecimal add(BigDecimal other) {
		return new BigDecimal(shifted(other.scale - scale).add(other.shifted(scale - other.scale)), Math.max(scale, other.scale));
	}

	public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
		if (divisor.signum() == 0) throw new ArithmeticException("/ by zero");
		int places = scale - this.scale + divisor.scale, sign = signum() * divisor.signum();
		BigInteger below = divisor.shifted(-places);
		BigInteger[] parts = shifted(places).divideAndRemainder(below);
		int half = parts[1].add(parts[1]).abs().compareTo(below.abs());
		boolean away = parts[1].signum() != 0 && switch (mode) {
			case UP -> true;
			case DOWN -> false;
			case CEILING -> sign > 0;
			case FLOOR -> sign < 0;
			case HALF_UP -> half >= 0;
			case HALF_DOWN -> half > 0;
			case HALF_EVEN -> half > 0 || half == 0 && parts[0].intValue() % 2 != 0;
			case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
		};
		return new BigDecimal(parts[0].add(BigInteger.valueOf(away ? sign : 0)), scale);
	}

	/** A quotient that ends at all needs fewer than four more places for each digit of the divisor. */
	public BigDecimal divide(BigDecimal divisor) {
		if (divisor.signum() == 0) throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
		int preferred = scale - divisor.scale;
		BigDecimal quotient = divide(divisor, preferred + 4 * divisor.unscaled.toString().length(), RoundingMode.DOWN);
		if (quotient.multiply(divisor).compareTo(this) != 0) throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
		return quotient.shortened(preferred);
	}

	private BigDecimal shortened(int leastScale) {
		BigInteger[] parts = unscaled.divideAndRemainder(BigInteger.TEN);
		return scale <= leastScale || parts[1].signum() != 0 ? this : new BigDecimal(parts[0], scale - 1).shortened(leastScale);
	}

	public String toPlainString() {
		if (scale <= 0) return shifted(-scale).toString();
		String digits = unscaled.abs().toString();
		digits = "0".repeat(Math.max(0, scale + 1 - digits.length())) + digits;
		return (signum() < 0 ? "-" : "") + new StringBuilder(digits).insert(digits.length() - scale, '.');
	}

	public String toString() {
		int places = unscaled.abs().toString().length() - 1, exponent = places - scale;
		if (scale >= 0 && exponent >= -6) return toPlainString();
		return new BigDecimal(unscaled, places).toPlainString() + (exponent > 0 ? "E+" : "E") + exponent;
	}
}
