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

    static class Node {
        Node next;
        int[] values;
        Node next() { return next; }
    }

    static Node root;

    public static void main(String[] args) {
        Node node = new Node();
        String text = null;
        Integer boxed = null;
        Map<String, List<String>> map = new HashMap<>();
        attempt("local", () -> text.length());
        attempt("field", () -> say(node.next.next));
        attempt("static", () -> root.next = node);
        attempt("result", () -> node.next().next());
        attempt("generic", () -> map.get("x").add("y"));
        attempt("unbox", () -> say(boxed + 1));
        attempt("length", () -> say(node.values.length));
        attempt("load", () -> say(node.values[0]));
        attempt("store", () -> node.values[0] = 1);
        attempt("element", () -> { Node[] nodes = new Node[2]; int i = 1; nodes[i].next(); });
        attempt("lock", () -> { synchronized (text) { say("in"); } });
        attempt("throw", () -> { RuntimeException none = null; throw none; });
        attempt("index", () -> say((new int[2][3])[1][3]));
        attempt("negative", () -> say(new int[2][args.length - 1]));
        attempt("array store", () -> { Object[] names = new String[1]; names[0] = 1; });
        attempt("cast", () -> say((String) (Object) 1));
        attempt("own cast", () -> say((String) (Object) node));
        attempt("array cast", () -> say((String[]) new Object[0]));
        attempt("copy", () -> System.arraycopy(new int[3], 1, new int[3], 0, 3));
        Object grid = new Integer[0][];
        say((grid instanceof Number[][]) + " " + (grid instanceof Object[]) + " " + (grid instanceof Cloneable) + " " + (grid instanceof int[]));
        say(grid.getClass() + " " + int.class + " " + Runnable.class + " " + new Object() {}.getClass().getName() + " " + TimeUnit.DAYS.getDeclaringClass());
        say(("a" + args.length == "a0") + " " + (("a" + args.length).intern() == "a0") + " " + (new String("b") == "b"));
    }
}
