// Boxes, parsing, Math and Random.
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        show(Integer.valueOf(127) == Integer.valueOf(127), Integer.valueOf(128) == Integer.valueOf(128), Long.valueOf(-128) == Long.valueOf(-128), Character.valueOf('a') == Character.valueOf('a'), Boolean.valueOf("TRUE") == Boolean.TRUE, Long.valueOf(1).equals(1));
        show(Integer.parseInt("-42"), Integer.parseInt("+7"), Integer.parseInt("ff", 16), Long.parseLong("9223372036854775807"), Double.parseDouble(" 1e3d "), Float.parseFloat("0.1"), Short.parseShort("12"), Byte.valueOf("-3"), Double.valueOf("-Infinity"), Double.valueOf(".5"));
        for (String bad : new String[] {"", "1.5", " 1", "2147483648", "1_0", null}) attempt(() -> Integer.parseInt(bad));
        for (String bad : new String[] {"", "abc", "1.2.3", "inf", "1e"}) attempt(() -> Double.parseDouble(bad));
        attempt(() -> Byte.parseByte("200"));
        attempt(() -> Integer.parseInt("9", 8));
        show(Integer.toBinaryString(-536870912), Integer.toHexString(-1), Integer.toOctalString(64), Long.toHexString(-2), Integer.toString(-255, 16), Long.toString(Long.MIN_VALUE, 2), Integer.bitCount(-1), Integer.highestOneBit(100), Integer.highestOneBit(0), Integer.numberOfLeadingZeros(1), Integer.numberOfTrailingZeros(0), Long.numberOfTrailingZeros(8));
        show(Double.hashCode(1.5), Float.hashCode(1.5f), Long.hashCode(-5L << 33), Boolean.hashCode(true), Double.compare(0.0, -0.0), Double.valueOf(Double.NaN).equals(0.0 / 0), Double.isInfinite(1 / 0.0), Character.compare('a', 'd'), Integer.signum(-9), Double.doubleToLongBits(Double.NaN));
        show(1e7, 1e-3, 1e-4, 123456789.125, 100f, 1.1f, Double.MIN_VALUE, Double.MAX_VALUE, Float.MAX_VALUE, -0.0, 0.1 + 0.2, ((Double) 3.99).intValue(), ((Integer) 300).byteValue());
        show(Math.round(2.5), Math.round(-2.5), Math.round(0.49999999999999994), Math.round(2.5f), Math.round(Double.NaN), Math.rint(2.5), Math.floor(-0.5), Math.ceil(-0.5), Math.abs(-0.0), Math.abs(Integer.MIN_VALUE), Math.max(0.0, -0.0), Math.min(0.0, -0.0), Math.max(1, Double.NaN), Math.signum(-3.0));
        show(Math.floorDiv(-7, 2), Math.floorMod(-7, 2), Math.floorMod(7L, -2L), Math.sqrt(2), Math.pow(2, 10), Math.pow(10, 15), Math.pow(2, -1), Math.pow(1.05, 10), Math.pow(10, -5), Math.pow(-1.1, 33), Math.pow(0.99, -365), Math.pow(3, 40), Math.pow(2, 0.5), Math.cbrt(27), Math.hypot(3, 4), Math.log10(1000), Math.log(Math.E), Math.exp(0), Math.toRadians(180), Math.toDegrees(Math.PI / 2), Math.sin(0), Math.cos(Math.PI));
        attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
        attempt(() -> Math.multiplyExact(1L << 62, 2L));
        attempt(() -> Math.subtractExact(Long.MIN_VALUE, 1L));
        attempt(() -> Math.addExact(-5L, 3L));
        attempt(() -> Math.floorMod(1, 0));
        Random random = new Random(42);
        byte[] bytes = new byte[6];
        random.nextBytes(bytes);
        show(bytes, random.nextInt(), random.nextInt(10), random.nextInt(16), random.nextInt(2000000000), random.nextLong(), random.nextDouble(), random.nextFloat(), random.nextBoolean());
        show(Math.round(random.nextGaussian() * 1e9), Math.round(random.nextGaussian() * 1e9), random.ints(3).toArray(), random.ints(5, 1, 7).toArray(), random.ints(3, 0, 8).toArray(), random.doubles(2).toArray());
        List<Integer> deck = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6, 7));
        Collections.shuffle(deck, new Random(7));
        show(deck, ThreadLocalRandom.current().nextInt(5, 6), ThreadLocalRandom.current().nextLong(1), Math.random() < 1, UUID.randomUUID().toString().charAt(14), new UUID(1, -1));
        attempt(() -> random.nextInt(0));
        attempt(() -> ThreadLocalRandom.current().nextInt(3, 3));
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
