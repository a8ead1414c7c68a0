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

    static void nap(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    static class Parent {
        static int shared = 1;
        static { say("Parent"); }
    }

    static class Child extends Parent {
        static final int CONSTANT = 5;
        static { say("Child"); }
        static void touch() {}
    }

    static class Broken {
        static int value = Integer.parseInt("x");
    }

    static class First {
        static int value = Second.value + 1;
    }

    static class Second {
        static int value = First.value + 10;
    }

    static class Slow {
        static String value;
        static {
            nap(200);
            value = "made by " + Thread.currentThread().getName();
        }
    }

    public static void main(String[] args) throws Exception {
        say(Child.CONSTANT + " " + new Child[1].length + " " + Child.class.getSimpleName());
        say(Child.shared);
        Child.touch();
        try {
            say(Broken.value);
        } catch (ExceptionInInitializerError e) {
            say(e + " from " + e.getCause());
        }
        attempt("again", () -> say(Broken.value));
        say(First.value + " " + Second.value);

        Thread early = new Thread(() -> Slow.value.length(), "early");
        early.start();
        nap(80);
        say(Slow.value);
    }
}
