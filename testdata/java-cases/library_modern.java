// since 17
// What JDKs after 8 added.
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    public static void main(String[] args) throws Exception {
        show(List.of(1, 2), List.of(), List.of(new int[] {1}).size(), Set.of("a"), Map.of("k", 1), List.copyOf(Set.of(3)), Map.entry(1, 2), Map.ofEntries(Map.entry(1, 2)));
        attempt(() -> List.of(1).add(2));
        attempt(() -> List.of(1, null));
        attempt(() -> List.of(1, 2, 3).get(3));
        attempt(() -> Set.of(1, 1));
        attempt(() -> Map.of(1, 1, 1, 2));
        attempt(() -> Map.of().remove(1));
        show(" a ".strip(), " a ".stripLeading(), "\u3000".isBlank(), "ab".repeat(3), "%d%%".formatted(5), "a\nb\r\n\nc\n".lines().toList(), new StringBuilder().isEmpty());
        attempt(() -> "a".repeat(-1));
        show(Stream.iterate(1, x -> x < 20, x -> x * 3).toList(), Stream.of(1, 2, 3, 1).takeWhile(x -> x < 3).toList(), Stream.of(1, 2, 3, 1).dropWhile(x -> x < 3).toList(), Stream.of("", "a").filter(Predicate.not(String::isEmpty)).collect(Collectors.toUnmodifiableList()), Stream.of(1, 2).flatMap(x -> Stream.iterate(x, y -> y + 1)).limit(2).toList());
        show(Optional.empty().or(() -> Optional.of(1)).stream().toList(), Objects.requireNonNullElse(null, 1), List.of("a").toArray(String[]::new));
        Random random = new Random(3);
        show(random.nextInt(10, 20), random.nextInt(-4, 4), random.nextLong(1000), random.nextLong(5, 1L << 40), random.nextDouble(1, 2), random.nextInt(Integer.MIN_VALUE, 7));
        Map<Integer, Integer> memo = new HashMap<>();
        attempt(() -> memo.computeIfAbsent(1, a -> memo.computeIfAbsent(2, b -> b)));
        Map<Integer, Integer> shared = new ConcurrentHashMap<>();
        attempt(() -> shared.computeIfAbsent(1, a -> shared.computeIfAbsent(17, b -> b)));
        attempt(() -> shared.computeIfAbsent(1, a -> shared.computeIfAbsent(2, b -> b)));
        Deque<Integer> live = new ConcurrentLinkedDeque<>(List.of(1, 2, 3, 4));
        for (int item : live) show(item, item < 3 && live.add(item + 10), item == 1 && live.remove(3), live.offerFirst(0));
        Map<String, Integer> watched = new HashMap<>() {
            public Integer put(String key, Integer value) { show("put", key); return super.put(key, value); }
        };
        watched.putAll(Map.of("a", 1));
        show(watched.putIfAbsent("b", 2), watched.putIfAbsent("b", 3), watched.put("c", 3), watched, live, Optional.ofNullable(null) == Optional.empty());
        CompletableFuture<String> slow = new CompletableFuture<String>().orTimeout(50, TimeUnit.MILLISECONDS);
        attempt(() -> slow.join());
        attempt(() -> slow.get());
        show(new CompletableFuture<String>().completeOnTimeout("default", 50, TimeUnit.MILLISECONDS).join(), CompletableFuture.supplyAsync(() -> "late", CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)).join());
        show(CompletableFuture.<String>failedFuture(new Exception("x")).exceptionallyCompose(e -> CompletableFuture.completedFuture(e.toString())).copy().join());
        show(Duration.ofMillis(3_723_004).toSecondsPart(), Duration.ofMillis(3_723_004).toMillisPart(), Duration.ofMinutes(2).toSeconds());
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
