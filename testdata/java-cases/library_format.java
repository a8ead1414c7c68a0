// String.format and DecimalFormat.
import java.text.*;
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(String.format("%s|%5s|%-5s|%.2s|%S|%b|%b|%c|%c|%h|%%|%5%|%n", null, "a", "b", "cde", "up", null, "x", 'c', 65, "hi"));
        System.out.println(String.format("%d|%5d|%-5d|%05d|%+d|% d|%,d|%(d|%,012d|%d|%d", 1, -2, 3, -4, 5, 6, 1234567, -8, -1234567L, Long.MIN_VALUE, null));
        System.out.println(String.format("%x|%X|%#x|%08x|%o|%x|%x|%#o", 255, 255, 255, -1, 8, (byte) -1, -1L, 8));
        System.out.println(String.format("%f|%.2f|%.0f|%.1f|%8.3f|%-8.1f|%08.2f|%,.2f|%+.1f|%.2f|%.3f|%.10f", 1.5, 1.005, 2.5, 0.05, Math.PI, 2f, -3.14159, 1234567.891, 0.0, 99.999, 1e-9, 0.1f));
        System.out.println(String.format("%e|%.2e|%.1E|%.0e|%e|%f|%5.1f|%.1f|%.2f", 12345.678, 0.000999999, 9.96, 5e10, 0.0, Double.NaN, Double.NEGATIVE_INFINITY, -0.0, 1e20));
        System.out.println(String.format("%2$s %1$s %s %<s %s", "a", "b") + String.format(Locale.US, " %.1f", 1.25));
        attempt(() -> String.format("%d", "x"));
        attempt(() -> String.format("%d", 1.5));
        attempt(() -> String.format("%.2f", 1));
        attempt(() -> String.format("%s %5s", 1));
        attempt(() -> String.format("100%"));
        attempt(() -> String.format("%q", 1));
        attempt(() -> String.format("50% ，", 1));
        attempt(() -> String.format("%-d", 1));
        attempt(() -> String.format("%.1d", 1));
        attempt(() -> String.format("%05s", "x"));
        for (String pattern : new String[] {"0.00", "#.##", "#,###", "#,##0.0#", "000", "#.00", "0.#%", "$#,##0.00 each", ".##", "#"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            show(pattern, format.format(0), format.format(0.125), format.format(2.5), format.format(-1234567.895), format.format(1234L));
        }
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
