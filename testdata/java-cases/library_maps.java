// Maps and sets, above all their iteration order as they grow.
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        for (int size : new int[] {5, 12, 13, 24, 40}) {
            List<Map<String, Integer>> maps = Arrays.asList(new HashMap<>(), new HashMap<>(3), new ConcurrentHashMap<>(), new ConcurrentHashMap<>(6), new Hashtable<>());
            for (Map<String, Integer> map : maps) {
                Random random = new Random(size);
                while (map.size() < size) map.put(Integer.toString(random.nextInt(1296), 36), 0);
                System.out.println(map.keySet());
            }
            Map<String, Integer> merged = new HashMap<>(), counted = new ConcurrentHashMap<>();
            for (String key : maps.get(4).keySet()) { merged.merge(key, 1, Integer::sum); counted.computeIfAbsent(key, k -> 1); }
            show(merged.keySet(), counted.keySet());
            show(new HashMap<>(merged).keySet(), new HashSet<>(merged.keySet()), new ConcurrentHashMap<>(merged).keySet());
        }
        List<Map<String, Integer>> maps = Arrays.asList(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new ConcurrentHashMap<>(), new Hashtable<>(), Collections.synchronizedMap(new HashMap<>()));
        for (Map<String, Integer> map : maps) {
            show(map.put("z", 1), map.put("z", 2), map.putIfAbsent("y", 3), map.putIfAbsent("y", 4), map.getOrDefault("q", 0), map.replace("q", 1), map.replace("y", 3, 5), map.remove("z", 9), map.compute("x", (k, v) -> 7), map.computeIfPresent("x", (k, v) -> v + 1), map.merge("w", 1, Integer::sum), map.merge("w", 1, (a, b) -> null));
            map.replaceAll((k, v) -> v * 10);
            show(map.toString(), map.values().remove(20), map.containsValue(50), map.keySet().remove("x"), map.entrySet().toString(), map.hashCode(), map.equals(maps.get(0)));
            map.put("a", 1);
            attempt(() -> { for (String key : map.keySet()) map.remove(key); });
            attempt(() -> map.put(null, 1));
            attempt(() -> map.put("n", null));
            map.entrySet().removeIf(entry -> true);
            show(map, map.isEmpty());
        }
        Map<Integer, String> cache = new LinkedHashMap<Integer, String>(16, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) { return size() > 2; }
        };
        show(cache.put(1, "a"), cache.put(2, "b"), cache.get(1), cache.put(3, "c"), cache);
        TreeMap<Integer, String> tree = new TreeMap<>();
        for (int i = 50; i > 0; i -= 10) tree.put(i, "v" + i);
        show(tree.firstKey(), tree.lastEntry(), tree.floorKey(25), tree.ceilingKey(30), tree.higherKey(50), tree.lowerEntry(30), tree.headMap(30), tree.tailMap(30, false), tree.subMap(15, 45), tree.descendingMap(), tree.descendingMap().headMap(30), tree.descendingMap().ceilingKey(25), tree.descendingKeySet());
        tree.headMap(25).clear();
        show(tree.pollLastEntry(), tree);
        attempt(() -> tree.headMap(35).put(99, ""));
        attempt(() -> new TreeMap<String, String>().firstKey());
        TreeSet<String> sorted = new TreeSet<>(Comparator.comparing(String::length));
        show(sorted.addAll(Arrays.asList("bb", "a", "cc", "dddd")), sorted.toString(), sorted.ceiling("xxx"), sorted.headSet("zz").toString(), sorted.pollFirst(), sorted.descendingSet());
        Set<Integer> keys = ConcurrentHashMap.newKeySet(), copied = new CopyOnWriteArraySet<>(Arrays.asList(3, 1, 3));
        show(keys.add(1), keys.add(1), keys.add(3), keys.equals(copied), copied, new LinkedHashSet<>(Arrays.asList(9, 1, 9, 5)), new HashSet<>(Arrays.asList(-1, 17, 1, 100000, null)));
        Map<TimeUnit, Integer> units = new EnumMap<>(TimeUnit.class);
        show(units.put(TimeUnit.DAYS, 1), units.put(TimeUnit.SECONDS, 2), units, Collections.singletonMap(1, 2));
        attempt(() -> Collections.unmodifiableMap(units).put(TimeUnit.DAYS, 0));
        attempt(() -> Collections.unmodifiableSet(keys).add(0));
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
