// heavy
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

    static final Object LOCK = new Object();

    static int keepsResult() {
        int x = 1;
        try {
            return x;
        } finally {
            x = 2;
            say("finally sees " + x);
        }
    }

    static String nested(int way) {
        for (int turn = 0; turn < 2; turn++) {
            try {
                try {
                    synchronized (LOCK) {
                        if (way == 0) break;
                        if (way == 1) continue;
                        if (way == 2) return "returned " + turn;
                        throw new IllegalStateException("thrown");
                    }
                } finally {
                    say("inner, locked: " + Thread.holdsLock(LOCK));
                    if (way == 4) throw new UnsupportedOperationException("replaced");
                }
            } catch (IllegalStateException e) {
                return e.getMessage();
            } finally {
                String other = "outer " + way;
                say(other);
                if (way == 5) return "overruled";
            }
        }
        return "fell out";
    }

    static String abandonedReturn() {
        try {
            return "kept";
        } finally {
            do {
                try {
                    return "abandoned";
                } finally {
                    break;
                }
            } while (false);
        }
    }

    static int depth;

    static void dive() {
        depth++;
        dive();
    }

    public static void main(String[] args) {
        say(keepsResult());
        for (int way = 0; way < 6; way++) {
            int chosen = way;
            attempt("way " + way, () -> say(nested(chosen)));
        }
        say(abandonedReturn());
        attempt("recursion", Main::dive);
        say(depth > 5000);
    }
}
