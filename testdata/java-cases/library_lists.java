// Lists, deques, the heap, Arrays and Collections.
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        List<List<Integer>> lists = Arrays.asList(new ArrayList<>(), new LinkedList<>(), new Vector<>(), new CopyOnWriteArrayList<>(), Collections.synchronizedList(new ArrayList<>()));
        for (List<Integer> list : lists) {
            Collections.addAll(list, 5, 3, 8, 3, null, 1);
            list.add(1, 9);
            list.addAll(2, Arrays.asList(7, 6));
            show(list.toString(), list.remove(0), list.remove(Integer.valueOf(3)), list.remove(null), list.set(0, 4), list.indexOf(3), list.lastIndexOf(2), list.contains(8), list.hashCode());
            list.sort(Comparator.reverseOrder());
            list.replaceAll(x -> x * 2);
            list.subList(1, 3).clear();
            show(list, list.removeIf(x -> x > 100), list.equals(lists.get(0)), list.toArray(new Integer[0]), list.toArray(new Integer[5]), list.retainAll(Arrays.asList(16, 8, 6)));
            attempt(() -> list.get(3));
            attempt(() -> { for (Integer x : list) if (x == 16) list.add(0); });
            attempt(() -> list.forEach(x -> { if (x == 16) list.remove(list.size() - 1); }));
        }
        List<String> words = new ArrayList<>(Arrays.asList("b", "a", "c"));
        attempt(() -> { for (String word : words) if (word.equals("a")) words.remove(word); });
        attempt(() -> words.add(5, "x"));
        attempt(() -> words.iterator().remove());
        attempt(() -> words.subList(1, 9));
        attempt(() -> new ArrayList<>(-1));
        attempt(() -> new ArrayList<>().iterator().next());
        ListIterator<String> cursor = words.listIterator();
        cursor.next();
        cursor.set("B");
        cursor.add("+");
        show(cursor.previous(), cursor.nextIndex(), words);
        attempt(() -> Arrays.asList(1).add(2));
        attempt(() -> Collections.unmodifiableList(words).clear());
        attempt(() -> Collections.singletonList(1).set(0, 2));
        attempt(() -> Collections.emptyList().add(1));
        attempt(() -> Collections.emptyList().get(0));
        attempt(() -> Collections.emptyList().clear());
        attempt(() -> Collections.sort(Collections.<String>emptyList()));
        List<Deque<Integer>> deques = Arrays.asList(new ArrayDeque<>(), new LinkedList<>(), new ConcurrentLinkedDeque<>());
        for (Deque<Integer> deque : deques) {
            for (int i = 0; i < 6; i++) { deque.push(i); deque.offerLast(-i); }
            show(deque.toString(), deque.pop(), deque.removeLast(), deque.element(), deque.peekLast(), deque.removeLastOccurrence(0), deque.remove(3), deque.descendingIterator().next(), deque.toString());
            deque.clear();
            show(deque.poll(), deque.peek());
            attempt(() -> deque.pop());
            attempt(() -> deque.add(null));
        }
        PriorityQueue<String> heap = new PriorityQueue<>(Comparator.comparing(String::length));
        heap.addAll(Arrays.asList("ccc", "a", "bb", "d", "ee", "f", "ggg", "h"));
        show(heap.toString(), heap.remove("bb"), heap.toString(), heap.poll(), heap.poll(), heap.poll(), new PriorityQueue<>(Arrays.asList(5, 4, 3, 2, 1)));
        attempt(() -> new PriorityQueue<Object>().add(new Object()));
        Stack<Integer> stack = new Stack<>();
        show(stack.push(1), stack.push(2), stack.search(1), stack.pop(), stack.peek(), stack.empty(), stack.pop());
        attempt(() -> stack.pop());
        int[] numbers = {5, -1, 3, 3, 9};
        double[] reals = {1.5, Double.NaN, 0.0, -0.0, -2};
        Arrays.sort(numbers);
        Arrays.sort(reals);
        show(numbers, reals, Arrays.binarySearch(numbers, 4), Arrays.copyOf(numbers, 7), Arrays.copyOfRange(numbers, 1, 3), Arrays.equals(numbers, numbers.clone()), Arrays.hashCode(numbers), Arrays.toString(new boolean[1]), Arrays.copyOf(new byte[] {1}, 2));
        String[] names = {"bob", "al", "cy", "dave", "ed"};
        Arrays.sort(names, Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));
        show(names, Collections.max(Arrays.asList(names)), Collections.min(Arrays.asList(names), Comparator.comparingInt(String::length)), Collections.frequency(words, "c"), Collections.nCopies(2, "n"), Objects.hash(1, "a", null));
        attempt(() -> Arrays.fill(numbers, 3, 2, 0));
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
