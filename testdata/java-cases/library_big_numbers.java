// BigInteger and BigDecimal.
import java.math.*;
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        BigInteger factorial = BigInteger.ONE;
        for (int i = 2; i <= 40; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
        show(factorial, factorial.longValue(), factorial.doubleValue(), factorial.hashCode(), BigInteger.valueOf(Long.MIN_VALUE), new BigInteger("-000"), BigInteger.valueOf(2).pow(100), String.format("%,d", factorial.negate()));
        Random random = new Random(1);
        for (int i = 0; i < 6; i++) {
            BigInteger a = BigInteger.valueOf(random.nextLong()).pow(3), b = BigInteger.valueOf(random.nextLong() >> 10 * i).pow(1 + i % 2);
            show(a.add(b), b.subtract(a), a.divideAndRemainder(b), a.mod(b.abs()), a.gcd(b), a.compareTo(b), b.hashCode());
        }
        show(new BigInteger("999999999999999999999999999").divide(new BigInteger("999999999")), new BigInteger("1000000000000000000").divide(new BigInteger("1000000001")));
        attempt(() -> BigInteger.ONE.divide(BigInteger.ZERO));
        attempt(() -> new BigInteger("12x"));
        BigDecimal price = new BigDecimal("19.990");
        show(price.add(BigDecimal.ONE), price.multiply(BigDecimal.valueOf(0.1)), price.stripTrailingZeros(), new BigDecimal(0.1), new BigDecimal(100.0), new BigDecimal("100").stripTrailingZeros(), new BigDecimal("-1.5e-9"), new BigDecimal("1E+3").toPlainString(), price.equals(new BigDecimal("19.99")), price.compareTo(new BigDecimal("19.99")), price.intValue(), price.hashCode(), String.format("%.1f", price));
        show(BigDecimal.ONE.divide(new BigDecimal(64)), price.divide(BigDecimal.TEN), BigDecimal.TEN.divide(new BigDecimal(3), 4, RoundingMode.HALF_UP), BigDecimal.ZERO.divide(price));
        for (RoundingMode mode : RoundingMode.values()) attempt(() -> show(mode, new BigDecimal("2.5").setScale(0, mode), new BigDecimal("-0.35").setScale(1, mode)));
        attempt(() -> BigDecimal.ONE.divide(new BigDecimal(3)));
    }

    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    interface Attempt { void run() throws Exception; }

    static void attempt(Attempt action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getName());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
