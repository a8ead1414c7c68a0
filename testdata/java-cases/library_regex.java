// split, replaceAll, Pattern and Matcher.
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;

class Main {
    public static void main(String[] args) throws Exception {
        show("a,b,,c,,".split(","), "a,b,,c,,".split(",", -1), "a,b,c".split(",", 2), ",a".split(","), "".split(","), ",".split(","), "abc".split(""), " a  b ".split("\\s+"), "a.b".split("."), "a.b".split("\\."), "a|b".split("|"), "fooBarBaz".split("(?=[A-Z])"), "a1b22".split("(?<=\\d)"));
        show("pool-1-thread-12".replaceAll("\\d+", "N"), "pool-1-thread-12".replaceFirst("-(\\d)", "[$1]"), "abc".replaceAll("", "-"), "aaa".replaceAll("a*", "x"), "a b".replaceAll("(\\w) (\\w)", "$2\\$$1"), "<a><b>".replaceAll("<.+?>", "_"), "cat concat".replaceAll("\\bcat", "dog"), "池a".replaceAll("[\\u4e00-\\u9fa5]", "*"));
        show("abab".matches("(ab){2}"), "abab".matches("(?:ab|a){3,}"), "a@b.co".matches("^[\\w.-]+@[^@]+\\.[a-z]{2,3}$"), "HeLLo".matches("(?i)hel+o"), "".matches("(a*)*"), "a+b".matches(Pattern.quote("a+b")), "ab".matches("a(?!c)\\D"), "-".matches("[a-]"), "x".matches("[^\\d\\s]"));
        Matcher matcher = Pattern.compile("(\\w+)=(\\d+)?").matcher("core=2, max=, queue=10");
        while (matcher.find()) show(matcher.group(), matcher.group(1), matcher.group(2), matcher.start(), matcher.end(1), matcher.groupCount());
        attempt(() -> matcher.group());
        attempt(() -> "a".split("*"));
        attempt(() -> "a".split("[a"));
        attempt(() -> "a".split("(a"));
        attempt(() -> "a".replaceAll("a", "$"));
        attempt(() -> "a".replaceAll("a", "$3"));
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
