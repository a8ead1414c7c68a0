// since 25
// Records, sealed types, patterns, switch expressions, text blocks and a compact source file.
sealed interface Shape permits Circle, Pair, Unit {}
record Circle(double radius) implements Shape {
    Circle { if (radius < 0) radius = -radius; }
    Circle() { this(1); }
}
record Pair<A extends Shape>(A first, Shape second) implements Shape {}
enum Unit implements Shape { POINT, LINE }
record Tagged(String name, char mark, long count, float share, int... rest) {
    public String name() { return name.toUpperCase(); }
}

class Checked extends Thread {
    final int size;
    Checked(int size) {
        if (size < 0) throw new IllegalArgumentException();
        this.size = size;
        super("checked-" + size + greeting);
    }
}

String greeting = "!";

String describe(Object o) {
    return switch (o) {
        case null -> "nothing";
        case Integer i when i > 9 -> "big " + i;
        case Integer _, Long _ -> "whole";
        case Circle(double r) when r == 1 -> "unit circle";
        case Pair(Circle(var r), Pair<?> _) -> "nested " + r;
        case Pair<?>(Shape first, var second) -> describe(first) + " & " + describe(second);
        case Unit.POINT -> "point";
        case int[] cells -> { int sum = 0; for (var cell : cells) sum += cell; yield "cells " + sum; }
        default -> o.toString();
    };
}

int corners(Shape shape) {
    return switch (shape) {
        case Circle c -> 0;
        case Pair<?> p -> corners(p.first()) + corners(p.second());
        case Unit u -> switch (u) { case POINT -> 1; case LINE -> 2; };
    };
}

void main() {
    var pair = new Pair<>(new Circle(-2), new Pair<>(Unit.POINT, Unit.LINE));
    for (Object o : new Object[] {null, 10, 1, 2L, new Circle(), pair, pair.second(), new Pair<>(null, null), new int[] {1, 2}, new Circle(3)}) {
        System.out.println(describe(o));
    }
    System.out.println(pair + " " + corners(pair) + " " + pair.first().radius() + " " + pair.getClass().getSimpleName());
    System.out.println(new Circle(2).equals(pair.first()) + " " + new Circle(Double.NaN).equals(new Circle(Double.NaN)) + " " + new Circle(2).hashCode());
    var tagged = new Tagged("t", 'm', 1L << 40, 0.5f, (int[]) null);
    System.out.println(tagged + " " + tagged.name() + " " + tagged.hashCode() + " " + new Tagged("", ' ', 0, 0, 1, 2).rest().length);
    Object o = "text";
    if (!(o instanceof String s) || s.isEmpty()) return;
    Supplier<String> later = () -> s + greeting;
    while (!(o instanceof Integer n)) o = s.length();
    long total = switch (s) {
        case "a", "text":
            try { yield Integer.parseInt(s); } catch (NumberFormatException _) { yield n; }
        default:
            yield 2L;
    };
    Runnable chosen = switch (n) { case 4 -> () -> System.out.println("four"); default -> System.out::println; };
    chosen.run();
    record Local(int x) {}
    System.out.println(later.get() + " " + total + " " + new Local(1) + " " + new Checked(2).getName());
    System.out.print("""
        first \
        line\s
          "second"\tline
        """);
}
