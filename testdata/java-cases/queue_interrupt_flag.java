import java.util.*;
import java.util.concurrent.*;

// Which queue methods throw for a thread that is already interrupted, and which leave its flag set.
public class Main {
    interface Call { Object on(BlockingQueue<Item> queue) throws InterruptedException; }

    static class Item implements Delayed {
        public long getDelay(TimeUnit unit) { return 0; }
        public int compareTo(Delayed other) { return 0; }
        public String toString() { return "item"; }
    }

    static BlockingQueue<Item> make(int kind) {
        switch (kind) {
            case 0: return new ArrayBlockingQueue<>(1);
            case 1: return new LinkedBlockingQueue<>(1);
            case 2: return new LinkedBlockingDeque<>(1);
            case 3: return new SynchronousQueue<>();
            case 4: return new LinkedTransferQueue<>();
            case 5: return new PriorityBlockingQueue<>();
            default: return new DelayQueue<>();
        }
    }

    static String attempt(int kind, boolean filled, Call call) {
        BlockingQueue<Item> queue = make(kind);
        if (filled) queue.offer(new Item());
        Thread.currentThread().interrupt();
        String result;
        try {
            result = String.valueOf(call.on(queue));
        } catch (InterruptedException e) {
            result = "throws";
        }
        return result + (Thread.interrupted() ? "+flag" : "") + "/" + queue.size();
    }

    public static void main(String[] args) {
        Map<String, Call> calls = new LinkedHashMap<>();
        calls.put("take", queue -> queue.take());
        calls.put("poll", queue -> queue.poll());
        calls.put("poll 0", queue -> queue.poll(0, TimeUnit.SECONDS));
        calls.put("poll 1", queue -> queue.poll(1, TimeUnit.SECONDS));
        calls.put("put", queue -> { queue.put(new Item()); return "done"; });
        calls.put("offer", queue -> queue.offer(new Item()));
        calls.put("offer 0", queue -> queue.offer(new Item(), 0, TimeUnit.SECONDS));
        calls.put("offer 1", queue -> queue.offer(new Item(), 1, TimeUnit.SECONDS));
        for (int kind = 0; kind < 7; kind++) {
            System.out.println(make(kind).getClass().getSimpleName());
            for (Map.Entry<String, Call> call : calls.entrySet()) {
                System.out.println("  " + call.getKey() + ": empty " + attempt(kind, false, call.getValue())
                    + ", filled " + attempt(kind, true, call.getValue()));
            }
        }
    }
}
