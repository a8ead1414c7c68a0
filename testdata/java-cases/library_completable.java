// CompletableFuture's order of callbacks and wrapping of failures, and ForkJoinPool.
import java.util.*;
import java.util.concurrent.*;

class Main {
    public static void main(String[] args) throws Exception {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        for (String name : new String[] {"a", "b", "c"}) {
            CompletableFuture<Void> stage = source.thenRun(() -> System.out.print(name + " "));
            for (int i = 1; i <= 3; i++) {
                String child = name + i;
                stage.thenRun(() -> System.out.print(child + " ")).thenRun(() -> System.out.print(child + "' "));
            }
        }
        show(state(source), source.getNow(-1), source.complete(1), source.complete(2), source.cancel(true), state(source));
        CompletableFuture<Integer> failed = new CompletableFuture<>(), cancelled = new CompletableFuture<>();
        failed.completeExceptionally(new IllegalStateException("bad"));
        cancelled.cancel(true);
        for (CompletableFuture<Integer> future : Arrays.asList(failed, failed.thenApply(x -> x), cancelled, cancelled.thenApply(x -> x), source.thenApply(x -> x / 0), source.thenCompose(x -> failed), source.thenCombine(failed, Integer::sum), failed.whenComplete((v, e) -> { throw new ArithmeticException(); }))) {
            show(future.handle((v, e) -> e).join(), future.isCancelled(), state(future));
            attempt(future::join);
            attempt(future::get);
        }
        attempt(() -> new CompletableFuture<>().get(20, TimeUnit.MILLISECONDS));
        CompletableFuture<Integer> slow = new CompletableFuture<>();
        CompletableFuture<Void> all = CompletableFuture.allOf(failed, slow);
        show(all.isDone(), CompletableFuture.anyOf(slow, source).join(), slow.applyToEither(source, x -> x + 1).join(), CompletableFuture.allOf().isDone(), source.exceptionally(e -> 0).join());
        Thread joiner = spawn("joiner", () -> show(slow.thenApply(x -> x).join(), Thread.interrupted()));
        joiner.interrupt();
        spawn("getter", () -> new CompletableFuture<>().get()).interrupt();
        Thread.sleep(100);
        slow.complete(5);
        joiner.join();
        slow.thenAcceptBoth(source, (a, b) -> show("both", a, b));
        attempt(all::join);
        ExecutorService pool = Executors.newSingleThreadExecutor(task -> new Thread(task, "mine"));
        show(CompletableFuture.supplyAsync(() -> 1, pool).thenApplyAsync(x -> Thread.currentThread().getName(), pool).get());
        pool.shutdown();
        show(source.thenRunAsync(() -> {}, pool).handle((v, e) -> e.getCause().getClass()).join());
        show(CompletableFuture.supplyAsync(() -> Thread.currentThread().isDaemon() || Runtime.getRuntime().availableProcessors() < 3).join());
        ForkJoinPool forkJoin = new ForkJoinPool(2);
        show(state(forkJoin));
        show(forkJoin.invoke(new Sum(1, 100)), forkJoin.submit(new Sum(1, 10)).get(), new Sum(1, 20).fork().join(), forkJoin.submit(() -> "called").get(), forkJoin.getParallelism());
        ForkJoinTask<Object> broken = forkJoin.submit(() -> { throw new IllegalStateException("inside"); });
        Thread.sleep(100);
        attempt(broken::join);
        attempt(broken::get);
        forkJoin.execute(() -> show(Thread.currentThread().getName().startsWith("ForkJoinPool-1-worker-")));
        forkJoin.shutdown();
        show(forkJoin.awaitTermination(5, TimeUnit.SECONDS), forkJoin.isTerminated(), broken.isCompletedAbnormally());
        attempt(() -> forkJoin.execute(() -> {}));
    }

    static String state(Object future) { return future.toString().substring(future.toString().indexOf('[')); }

    static class Sum extends RecursiveTask<Integer> {
        final int from, to;

        Sum(int from, int to) { this.from = from; this.to = to; }

        protected Integer compute() {
            if (from == to) return from;
            Sum left = new Sum(from, (from + to) / 2), right = new Sum((from + to) / 2 + 1, to);
            invokeAll(left, right);
            return left.join() + right.join();
        }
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

    /** Starts a thread and gives it time to get where it blocks. */
    static Thread spawn(String name, Attempt body) throws InterruptedException {
        Thread thread = new Thread(() -> {
            try {
                body.run();
            } catch (Exception e) {
                System.out.println(name + " threw " + e);
            }
        }, name);
        thread.start();
        Thread.sleep(100);
        return thread;
    }
}
