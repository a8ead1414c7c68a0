// Jumps, the old switch, enums, finally and resources.
import java.util.*;

class Main {
    enum Op implements java.util.function.IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        MUL("*") { public int applyAsInt(int a, int b) { return a * b; } };

        static final Map<String, Op> BY_SIGN = new TreeMap<>();
        static { for (Op op : values()) BY_SIGN.put(op.sign, op); }
        private final String sign;
        Op(String sign) { this.sign = sign; }
    }

    static class Resource implements AutoCloseable {
        final String name;
        Resource(String name) { this.name = name; System.out.println("open " + name); }
        public void close() {
            System.out.println("close " + name);
            if (name.startsWith("bad")) throw new IllegalStateException(name);
        }
    }

    static int overridden() {
        int n = 1;
        for (;;) {
            try {
                try { return n; } finally { n++; if (n < 4) continue; }
            } finally {
                System.out.print("f" + n + " ");
            }
        }
    }

    static String classify(String word, Op op, Character mark) {
        String result = "";
        switch (word) {
            case "Aa": result += "1";
            default: result += "d";
            case "BB": int shared = 2; result += shared; break;
            case "last": shared = 3; result += shared;
        }
        switch (op) { case MUL: result += op.sign; }
        switch (mark) { case 'a': case 98: return result + "!"; }
        return result;
    }

    static synchronized int early() {
        try (Resource r = new Resource("early"); Resource none = null) { return r.name.length(); }
    }

    public static void main(String[] args) {
        rows:
        for (int i = 0, j = 9; i < j; i++, j--) {
            int k = 0;
            do {
                if (++k == 2) continue;
                else if (k > i) continue rows;
                else if (i == 4) break rows;
                System.out.print(i + ":" + k + " ");
            } while (k < 3);
        }
        block: { if (args.length == 0) break block; System.out.print("never"); }
        for (long value : new int[] {1, 2, 3}) { switch ((int) value) { case 2: continue; } System.out.print(value + " "); }
        for (double value : Arrays.asList(1, 2)) System.out.print(value + " ");
        System.out.println(overridden());
        for (String word : "Aa BB last other".split(" ")) System.out.println(classify(word, Op.values()[word.length() % 2], word.charAt(1)));
        System.out.println(Op.BY_SIGN + " " + Op.valueOf("MUL").applyAsInt(6, 7) + " " + Op.MUL.ordinal() + " " + Op.ADD.compareTo(Op.MUL) + " " + Op.MUL.getClass().getName());
        try {
            Op.valueOf("DIV");
        } catch (IllegalArgumentException | NullPointerException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(early());
        try (Resource a = new Resource("bad a"); Resource b = new Resource("bad b")) {
            throw new UnsupportedOperationException("body");
        } catch (RuntimeException e) {
            System.out.println(e + " " + Arrays.toString(e.getSuppressed()));
        } finally {
            System.out.println("finally");
        }
        try (Resource a = new Resource("bad alone")) {
            assert a == null : "assertions are off";
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage() + " " + e.getSuppressed().length);
        }
    }
}
