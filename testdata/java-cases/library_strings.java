// String and the builders, with their error messages.
import java.nio.charset.*;
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        String s = "  Hello, 线程池 World  ";
        show(s.trim(), s.length(), s.indexOf('o'), s.lastIndexOf("o"), s.indexOf("o", 8), s.indexOf("", 99), s.lastIndexOf('x'), s.lastIndexOf("", 3));
        show(s.toUpperCase(), s.toLowerCase(), "straße".toUpperCase(), s.hashCode(), s.contains("线程"), s.substring(9, 12), s.startsWith("  H"), s.endsWith("d"));
        show("a".compareTo("c"), "abc".compareTo("ab"), "A".compareToIgnoreCase("b"), "Ab".equalsIgnoreCase("aB"), "a".equals(null), "a".equalsIgnoreCase(null));
        show("aaa".replace("aa", "b"), "abc".replace("", "-"), "".replace("", "x"), "a.b".replace('.', '/'), "ab".concat("cd"), String.join("|", "a", "b"), String.join(",", new ArrayList<String>()));
        show(new String("x") == "x", new String("x").intern() == "x", "x".substring(0) == "x", "x".trim() == "x", new String(new char[] {'a', 'b', 'c'}, 1, 2), String.valueOf(new char[] {'z'}), new String());
        show("池é".getBytes(StandardCharsets.UTF_8), new String("池é".getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8), "hey".toCharArray(), "hey".chars().sum(), "😀".length());
        attempt(() -> "abc".charAt(3));
        attempt(() -> "abc".substring(2, 1));
        attempt(() -> "abc".substring(1, 9));
        attempt(() -> "abc".substring(4));
        attempt(() -> "abc".compareTo(null));
        StringBuilder b = new StringBuilder("x").append(1).append(2L).append(1.5f).append(2.5).append(true).append('c').append((Object) null).append((String) null).append(new char[] {'d'});
        show(b.toString(), b.length(), b.indexOf("true"), b.charAt(1), b.substring(3, 6));
        b.insert(0, "[").insert(1, 42).insert(0, 'q').insert(0, 0.5).deleteCharAt(4).delete(10, 99).replace(1, 3, "-=-").setCharAt(0, '#');
        show(b.toString(), b.reverse().toString(), new StringBuilder("a😀b").reverse());
        b.setLength(2);
        show(b, b.equals(new StringBuilder(b)), new StringBuffer().append("a").append(b).append("hello", 1, 3).insert(1, true));
        attempt(() -> b.charAt(2));
        attempt(() -> b.deleteCharAt(5));
        show(new StringJoiner(",", "{", "}"), new StringJoiner("-").setEmptyValue("none"), new StringJoiner("-").add("a").add(null).length());
        show(Character.isDigit('7'), Character.isLetter('池'), Character.isWhitespace('\u00a0'), Character.isWhitespace('\t'), Character.toUpperCase('é'), Character.getNumericValue('b'), Character.digit('9', 8), Character.forDigit(11, 16), Character.isLetterOrDigit('_'), Character.isUpperCase('A'));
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
