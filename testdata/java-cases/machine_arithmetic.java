import java.util.*;
import java.util.concurrent.*;

public class Main {
    interface Action { void run() throws Exception; }

    static void say(Object text) { System.out.println(text); }

    static void attempt(String label, Action action) {
        try {
            action.run();
            say(label + ": ok");
        } catch (Throwable e) {
            say(label + ": " + e);
        }
    }

    public static void main(String[] args) {
        int[] ints = {0, 1, -1, 7, -7, 33, Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (int a : ints) {
            StringBuilder row = new StringBuilder(-a + " " + ~a + " " + (byte) a + " " + (short) a + " " + (int) (char) a + " " + (float) a);
            row.append(" " + (a + 1) + " " + (a - Integer.MIN_VALUE) + " " + (a <= Integer.MAX_VALUE) + (a > -7) + (a <= 7) + (a >= 33));
            for (int b : ints) {
                int mixed = (a + b) ^ (a - b) * 3 ^ (a * b) ^ (a << b) + (a >> b) - (a >>> b) + (a & b | b);
                row.append(" " + mixed + (b == 0 ? "" : "/" + a / b + "%" + a % b) + (a < b ? "<" : a > b ? ">" : "="));
            }
            say(row);
        }
        long[] longs = {0, -1, 65, 1L << 40, (1L << 53) + (1L << 29) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
        for (long a : longs) {
            StringBuilder row = new StringBuilder(-a + " " + (int) a + " " + (long) (float) a + " " + (long) (double) a);
            for (long b : longs) {
                row.append(" " + ((a + b) ^ (a - b) * 3 ^ a * b ^ (a << b) + (a >> b) - (a >>> b)) + (b == 0 ? "" : "/" + a / b + "%" + a % b));
            }
            say(row);
        }
        double[] doubles = {0.0, -0.0, 0.1, -2.5, 300.7, 1e7, 1e-4, 3e19, -3e19, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY};
        for (double a : doubles) {
            float f = (float) a;
            say(a + " " + -a + " " + (int) a + " " + (long) a + " " + (byte) a + " " + (int) (char) a + " " + (f * 3 + 0.5f > 1) + " " + a % 2 + " " + 1 / a
                + " " + (a < 1) + (a <= 1) + (a > 1) + (a >= 1) + (a == a) + (a != a) + !(a < 1) + (a == 0));
        }
        float third = 1, sum = 0;
        third /= 3;
        for (int n = 0; n < 10; n++) sum += 0.1f;
        say(third + " " + sum + " " + (double) third);

        int i = 1;
        say(i + (i = 5) + i++ * i-- + " " + i);
        i = i++ + i;
        int[] cells = {0, 0, 0};
        int at = 0;
        cells[at++] = at++;
        cells[at] = at = 0;
        say(i + " " + Arrays.toString(cells));
        byte[] bytes = new byte[11];
        boolean[] flags = new boolean[11];
        for (int n = 0; n < 11; n++) {
            bytes[n] += n * 50;
            flags[n] = n % 3 == 0;
        }
        say(Arrays.toString(bytes) + Arrays.toString(flags.clone()));
        attempt("int", () -> say(1 / cells[1]));
        attempt("long", () -> say(1L % cells[1]));
    }
}
