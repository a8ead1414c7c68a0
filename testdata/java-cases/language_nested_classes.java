// since 17
// Inner, local and anonymous classes: what they capture, what they are called and when things are initialised.
import java.util.*;
import java.util.function.*;

class Main {
    private int base = 10;
    static final List<String> order = new ArrayList<>();

    static int note(String what) {
        order.add(what);
        return order.size();
    }

    class Inner {
        int own = base + 1;

        class Deeper {
            int sum() { return base + own + Main.this.base + Inner.this.own; }
        }
    }

    class SubInner extends Inner {
        SubInner() { own += base; }
    }

    static class Outside extends Main.Inner {
        Outside(Main main) { main.super(); }
    }

    abstract static class Eager {
        int first = note("Eager.first");
        Eager(Object unused) { note("Eager() sees " + describe()); }
        abstract String describe();
    }

    static class Lazy {
        static final int CONSTANT = 6 * 7;
        static int loaded = note("Lazy loaded");
    }

    class Passing extends Eager {
        int late = note("Passing.late");
        { note("Passing block"); }
        Passing() { this(() -> base); note("Passing()"); }
        Passing(IntSupplier outer) { super(new Object() { public String toString() { return "" + base; } }); note("outer " + outer.getAsInt()); }
        String describe() { return "late=" + late + " base=" + base; }
    }

    void locals(int step, String label) {
        class Counter {
            final int value;
            Counter(int value) { this.value = value; }
            Counter next() { return new Counter(value + 1); }
            Supplier<Counter> later() { return () -> new Counter(value + step) { public String toString() { return "sub " + super.toString(); } }; }
            public String toString() { return label + value + "/" + base; }
            class Part { String show() { return label + step + value; } }
        }
        class Doubler extends Counter {
            Doubler() { super(step * 2); }
        }
        System.out.println(new Counter(1).next().next() + ", " + new Doubler().later().get() + ", " + new Doubler().new Part().show());
        IntFunction<Counter> make = Counter::new;
        Supplier<Supplier<Object>> twice = () -> () -> new Doubler();
        System.out.println(make.apply(7) + " " + twice.get().get());
        System.out.println(Counter.class.getName() + " " + new Doubler().later().get().getClass().getName());
    }

    interface Greeter {
        String PREFIX = "hi " + note("Greeter loaded");
        String name();
        default String greet() { return decorate(PREFIX + " " + name()); }
        private String decorate(String text) { return "<" + text + ">"; }
        static Greeter of(String name) { return () -> name; }
    }

    interface Loud extends Greeter {
        default String greet() { return Greeter.super.greet().toUpperCase(); }
    }

    static class Base {
        String field = "base";
        static String kind() { return "static base"; }
        private String secret() { return "private base"; }
        String reveal() { return secret(); }
        Object copy() { return "object"; }
    }

    static class Derived extends Base implements Greeter, Loud {
        String field = "derived";
        static String kind() { return "static derived"; }
        String secret() { return "derived secret"; }
        @Override String copy() { Supplier<Object> up = super::copy; return up.get() + " " + super.field; }
        public String name() { return field; }
    }

    public static void main(String[] args) {
        Main main = new Main();
        System.out.println(main.new Inner().new Deeper().sum() + " " + main.new SubInner().own + " " + new Outside(main).own);
        main.locals(3, "n=");
        main.new Passing();
        int captured = 5;
        Eager eager = new Eager(note("argument")) {
            int mine = note("anonymous.mine");
            String describe() { return captured + " " + mine; }
        };
        note("constant " + Lazy.CONSTANT);
        note("then " + Lazy.loaded);
        order.forEach(System.out::println);
        System.out.println(eager.getClass().getName() + " [" + eager.getClass().getSimpleName() + "] " + Inner.Deeper.class.getName());
        Base base = new Derived();
        System.out.println(base.field + " " + base.kind() + " " + base.reveal() + " " + base.copy() + " " + ((Derived) base).field);
        System.out.println(new Derived().greet() + " " + Greeter.of("you").greet());
        System.out.println(new ArrayList<Integer>() {{ add(captured); add(size()); }});
    }
}
