// Streams, their order of effects, collectors and Optional.
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    public static void main(String[] args) throws Exception {
        List<String> words = Arrays.asList("pool", "queue", "task", "worker", "core", "task");
        show(words.stream().peek(w -> System.out.print("<" + w)).filter(w -> w.length() == 4).map(String::toUpperCase).peek(w -> System.out.print(">")).limit(2).collect(Collectors.toList()));
        show(words.stream().peek(w -> System.out.print("a")).sorted().peek(w -> System.out.print("b")).findFirst());
        show(words.stream().peek(w -> System.out.print("c")).count(), words.stream().distinct().skip(1).count(), words.stream().limit(0).findAny());
        show(words.stream().anyMatch(w -> w.startsWith("q")), words.stream().allMatch(w -> w.length() > 4), Stream.empty().noneMatch(w -> true), words.stream().reduce("", (a, b) -> a + b.charAt(0)), words.stream().reduce(String::concat), words.stream().max(Comparator.comparing(String::length)), words.stream().min(Comparator.comparing(String::length)).get());
        show(words.stream().flatMap(w -> w.chars().boxed()).distinct().count(), words.stream().map(String::length).toArray(Integer[]::new), Stream.iterate(1, x -> x * 2).limit(5).toArray(), Stream.concat(Stream.of(1, 2).limit(1), Stream.generate(() -> 0)).limit(3).toArray());
        show(IntStream.rangeClosed(1, 10).sum(), IntStream.range(0, 5).mapToObj(i -> "t" + i).collect(Collectors.joining(", ", "[", "]")), IntStream.of(3, 1, 2).sorted().toArray(), IntStream.empty().max(), IntStream.range(1, 5).average(), LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b), DoubleStream.of(0.1, 0.2, 0.3).sum(), IntStream.range(0, 3).asDoubleStream().map(x -> x / 2).toArray());
        show(words.stream().mapToInt(String::length).summaryStatistics(), words.stream().collect(Collectors.summarizingDouble(w -> w.length() / 2.0)), Arrays.stream(new long[] {4, 5}).summaryStatistics());
        show(words.stream().collect(Collectors.groupingBy(String::length)), words.stream().collect(Collectors.groupingBy(w -> w, Collectors.counting())), words.stream().collect(Collectors.groupingBy(w -> w.charAt(0), TreeMap::new, Collectors.mapping(String::length, Collectors.toSet()))));
        show(words.stream().collect(Collectors.partitioningBy(w -> w.length() > 9)), words.stream().collect(Collectors.partitioningBy(w -> w.length() > 4, Collectors.averagingInt(String::length))), words.stream().collect(Collectors.toMap(Function.identity(), String::length, Integer::sum, LinkedHashMap::new)), words.stream().distinct().collect(Collectors.toMap(w -> w, w -> 1)));
        show(words.stream().collect(Collectors.toSet()), words.stream().collect(Collectors.toCollection(TreeSet::new)), words.stream().collect(Collectors.collectingAndThen(Collectors.toList(), List::size)), words.stream().collect(Collectors.summingInt(String::length)), words.stream().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        attempt(() -> words.stream().collect(Collectors.toMap(w -> w, String::length)));
        Stream<String> once = words.stream();
        once.forEach(w -> {});
        attempt(() -> once.count());
        attempt(() -> words.stream().limit(-1));
        show(words.parallelStream().map(String::length).collect(Collectors.toList()), IntStream.range(0, 100).parallel().filter(i -> i % 3 == 0).sum(), words.parallelStream().sorted().skip(4).toArray());
        Optional<String> some = Optional.of("x"), none = Optional.empty();
        show(some, none, some.map(String::length), some.filter(String::isEmpty), some.flatMap(s -> none), none.orElse("else"), none.orElseGet(() -> "got"), some.equals(Optional.ofNullable("x")), some.map(s -> null).isPresent());
        attempt(() -> none.get());
        attempt(() -> none.orElseThrow(() -> new TimeoutException("none")));
        attempt(() -> IntStream.empty().min().getAsInt());
        Function<Integer, Integer> twice = x -> 2 * x;
        Predicate<String> empty = String::isEmpty;
        show(twice.andThen(x -> x + 1).apply(5), twice.compose((Integer x) -> x + 1).apply(5), empty.negate().and(s -> s.length() > 1).or(empty).test("a"));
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
