import java.lang.management.*;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args)
            throws Exception {
        ExecutorService pool =
            Executors.newFixedThreadPool(1);
        Thread worker =
            pool.submit(Thread::currentThread).get();
        Pipe pipe = Pipe.open();
        pool.submit(() ->
            pipe.source().read(ByteBuffer.allocate(1)));
        Thread.sleep(1000);

        long before = cpuNanos(worker);
        Thread.sleep(1000);
        long used = cpuNanos(worker) - before;
        System.out.println(
            "state: " + worker.getState());
        System.out.println("CPU used in 1 s: "
            + used / 1_000_000 + " ms");
        pool.shutdownNow();
    }

    static long cpuNanos(Thread t) {
        return ManagementFactory.getThreadMXBean()
            .getThreadCpuTime(t.getId());
    }
}
