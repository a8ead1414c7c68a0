// Inference and overloads where the choice shows, and each kind of method reference.
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    static String take(Runnable task) { return "Runnable"; }
    static <T> String take(Callable<T> task) { return "Callable"; }
    static String give(IntSupplier source) { return "int"; }
    static String give(Supplier<Integer> source) { return "Integer"; }
    static String kind(Collection<?> items) { return "Collection"; }
    static String kind(List<?> items) { return "List"; }
    static void nothing() {}
    static int something() { return 1; }
    @SafeVarargs static <T> String arrayOf(T... items) { return items.getClass().getSimpleName(); }
    static <T extends Comparable<? super T>> T largest(Collection<? extends T> items) {
        T best = null;
        for (T item : items) if (best == null || item.compareTo(best) > 0) best = item;
        return best;
    }
    static <N extends Number & Comparable<N>> double twice(N n) { return n.compareTo(n) + n.doubleValue() * 2; }
    static <A, B, C> Function<A, C> compose(Function<A, B> f, Function<? super B, ? extends C> g) { return a -> g.apply(f.apply(a)); }

    abstract static class Builder<B extends Builder<B>> {
        final List<String> parts = new LinkedList<>();
        @SuppressWarnings("unchecked") B add(String part) { parts.add(part); return (B) this; }
    }
    static class Joined extends Builder<Joined> { String join() { return String.join("+", parts); } }

    interface Visitor<R> { R visit(int leaf); }
    interface Shouter extends Function<String, String> { String apply(String text); }
    static class Plain { public int compare(String a, String b) { return b.length() - a.length(); } }
    static class Inherits extends Plain implements Comparator<String> {}

    static class Item implements Comparable<Item> {
        final String name; final int size;
        Item(String name) { this.name = name; size = name.length(); }
        String name() { return name; }
        int size() { return size; }
        public int compareTo(Item other) { return name.compareTo(other.name); }
        public String toString() { return name; }
    }

    public static void main(String[] args) throws Exception {
        int[] box = {0};
        System.out.println(Arrays.asList(take(() -> nothing()), take(() -> something()), take(() -> box[0]++), take(() -> {}), take(() -> null),
                take(() -> { throw new Error(); }), take(() -> { while (true) nothing(); }), take(() -> { for (;;) break; }), take(Main::nothing), take(Main::something)));
        System.out.println(Arrays.asList(give(() -> 1), give(() -> Integer.valueOf(1)), give(Main::something), kind(new ArrayList<>()), kind(new HashSet<>()), kind(Collections.emptyList())));
        System.out.println(Arrays.asList(arrayOf("a", "b"), arrayOf(1, 2.0), arrayOf(), Main.<CharSequence>arrayOf("a"), arrayOf(new int[0])));
        List<Item> items = Stream.of("pool", "queue", "task", "worker").map(Item::new).collect(Collectors.toCollection(ArrayList::new));
        System.out.println(largest(items).name() + " " + twice(4) + " " + new Joined().add("a").add("b").join());
        items.sort(Comparator.comparingInt(Item::size).reversed().thenComparing(Item::name, Comparator.reverseOrder()));
        Map<Integer, Set<Character>> initials = items.stream().collect(Collectors.groupingBy(Item::size, TreeMap::new, Collectors.mapping(item -> item.name.charAt(0), Collectors.toCollection(TreeSet::new))));
        System.out.println(items + " " + initials + " " + items.stream().collect(Collectors.toMap(Item::size, item -> 1, Integer::sum, TreeMap::new)));
        System.out.println(compose(String::length, (Integer n) -> n * 1.5).apply("four") + compose((String s) -> s + "!", s -> s.length()).apply("a"));
        IntFunction<int[]> cells = int[]::new;
        BiFunction<String, Object[], String> format = String::format;
        Function<String, List<String>> wrap = Arrays::asList;
        ToLongFunction<Integer> widen = Integer::intValue;
        Visitor<Object> visitor = Integer::toHexString;
        StringBuilder text = new StringBuilder("first");
        Supplier<String> bound = text::toString;
        text = new StringBuilder("second");
        Function<String, String> shout = (Shouter) String::toUpperCase;
        System.out.println(cells.apply(2).length + format.apply(" %s ", new Object[] {wrap.apply("w")}) + widen.applyAsLong(3) + visitor.visit(255) + shout.andThen(s -> s + "!").apply(bound.get()));
        Comparator<String> bySize = new Inherits();
        Comparator<String> natural = (a, b) -> a.compareTo(b);
        System.out.println(bySize.compare("a", "bb") + " " + natural.equals(natural) + " " + natural.reversed().compare("a", "b"));
        try {
            text = null;
            bound = text::toString;
        } catch (NullPointerException e) {
            System.out.println("a bound receiver is checked at once");
        }
        Runnable marked = (Runnable & java.io.Serializable) () -> {};
        System.out.println(marked instanceof java.io.Serializable);
    }
}
