// Conversions, compound assignment, evaluation order and constants, folded and not.
import java.util.*;

class Main {
    static int calls;
    static int[] cells = {1, 2, 3};
    static final String A = "a", AB = A + 'b' + 1 + true;
    static final long BIG = 1 << 33L;

    static int[] cells() { calls++; return cells; }
    static <T> T id(T value) { return value; }
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }
    static String pick(long x) { return "long"; }
    static String pick(Integer x) { return "Integer"; }
    static String pick(Object x) { return "Object"; }
    static String pick(char x) { return "char"; }
    static String pick(int... x) { return "varargs" + x.length; }

    public static void main(String[] args) {
        byte b = 127; b++; short s = -1; s >>>= 10; char c = 'a'; c += 1.7; int i = 7; i *= 1.5; long l = 1; l <<= 65;
        show(b, s, c, i, l, +c, (char) (c + 1), "" + (int) c + c + (c + 0), (byte) c, (char) b + 0);
        cells()[calls++] += 10;
        i = 1; i = i++ + ++i * i--; cells[i = 0] = i + (i = 2) + i;
        show(calls, i, Arrays.toString(cells), cells()[0]++ + cells[0]--, --cells[2]);
        Integer boxed = 127, same = 127; Character letter = 'x'; Byte small = 1; Double real = 1.0; Boolean flag = true;
        letter++; small--; real /= 4; flag &= i > 0; boxed += 1000; boxed <<= 1;
        show(boxed++, boxed, same == (Integer) 127, boxed == 2255, letter, small, real, flag);
        show(true ? 1 : 'a', true ? i : 'a', false ? 1.0 : 2, true ? (Integer) 1 : (Long) 2L, true ? null : 0, false ? "a" : 1, true ? b : s);
        show(BIG, 1L << 33, -7 / 2, -7 % 2, -8 >> 1, -8 >>> 28, 5.5 % 2, Integer.MIN_VALUE / -1, ~5L, 0x7fffffff + 1, 07 + 0b11);
        show((int) 1e20, (long) Double.NaN, (byte) 300.7, (char) -1.0 + 0, (float) 0.1, 0.1f + 0.2f, 0.1f + 0.2, 1 / 0.0, -0.0, (float) 16777217, (long) -1e30);
        double nan = 0.0 / 0, huge = 1e20;
        show((int) huge, (short) huge, nan == nan, nan != nan, !(nan < 1), (float) Long.MAX_VALUE, 'a' * 1.0f);
        String text = null; text += null; text += 1 + 2; text += 'c'; text += 1.0f; Object any = "any"; any += "thing";
        show(text, any, 1 + 2 + "3" + 4 + 5, 'a' + 'b' + "c", AB == "ab1true", (text + "") == text, "x" + new int[0].length);
        show(pick(1), pick(b), pick('c'), pick(boxed), pick(1.0), pick(), pick(1, 2), pick(letter), pick(id(1)));
        long widened = id(1) + id('a'); double viaBox = id(2);
        show(widened, viaBox, (Object) 1 instanceof Integer, (long) (Integer) 5, (int) (Object) 6);
        show((Object[]) new String[] {"spread", "out"});
        show((Object) null);
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 6, 1));
        list.remove(1); list.remove((Integer) 1); list.set(0, list.get(0) + 1);
        int[][] grid = new int[2][]; int row[] = {1, 2,}, plain = 3; grid[1] = row.clone(); grid[1][0] = plain;
        show(list, grid[0], grid[1][0], row[0], new long[2][3][1].length, int[][].class.getName(), String[].class.getSimpleName());
        try {
            Integer missing = null;
            show(i > 0 ? missing : 0);
        } catch (NullPointerException e) {
            show("unboxed null");
        }
        try {
            show(1 / 0);
        } catch (ArithmeticException e) {
            show(e.getMessage());
        }
        List raw = list; raw.add("polluted");
        Object tolerated = list.get(1);
        try {
            show(tolerated, list.get(1) + 1);
        } catch (ClassCastException e) {
            show(tolerated, "cast failed");
        }
    }
}
