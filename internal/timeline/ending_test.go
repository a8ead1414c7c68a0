package timeline_test

import (
	"path/filepath"
	"strings"
	"testing"

	"poolscope/internal/timeline"
	"poolscope/internal/view"
)

func explanation(run *timeline.Run) string {
	run.Seek(run.Len())
	items := view.Words{Catalog: english, World: run.World()}.Ending(run.Ending())
	text := view.Text(items[0])
	for _, list := range items[1:] {
		for _, entry := range list.Children {
			text += "\n" + view.Text(entry)
		}
	}
	return text
}

const (
	single = "ExecutorService pool = Executors.newFixedThreadPool(1); CountDownLatch never = new CountDownLatch(1);\n"
	busy   = "pool.submit(() -> { never.await(); return 0; });\n"
)

func TestEndingsAreExplainedTruly(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		kind   timeline.EndingKind
		// says holds a part of each line of the explanation.
		says []string
	}{
		"plain":      {"int i = 0;", timeline.Exited, []string{"Every thread has ended"}},
		"main threw": {"throw new Error();", timeline.Exited, []string{"main died"}},
		"exit":       {single + busy + "System.exit(7);", timeline.CalledExit, []string{"System.exit(7)"}},
		"daemons": {
			"Thread t = new Thread(() -> { while (true) {} }); t.setDaemon(true); t.start(); Thread.sleep(5);",
			timeline.Exited, []string{"daemon threads are left (1)"},
		},
		"idle":       {example(t, "08-no-shutdown"), timeline.IdleWorkers, []string{"Idle workers (2)"}},
		"idle threw": {single + "pool.submit(() -> 1 / 0).get(); pool.shutdown();", timeline.IdleWorkers, []string{"main died of an exception before"}},
		"idle beside a waiting daemon": {
			single + "pool.submit(() -> 1); Thread t = new Thread(() -> LockSupport.park()); t.setDaemon(true); t.start();",
			timeline.IdleWorkers, []string{"Idle workers (1)"},
		},
		"idle timer": {"Executors.newScheduledThreadPool(1).schedule(() -> 1, 1, TimeUnit.DAYS);", timeline.IdleWorkers, []string{"Idle workers (1)"}},
		"monitors": {
			`Thread t = new Thread(() -> both("b", "a"), "other"); t.start(); both("a", "b");
			static void both(Object x, Object y) { synchronized (x) { LockSupport.parkNanos(9); synchronized (y) {} } }`,
			timeline.Deadlock, []string{"Deadlock", "main waits for a monitor, which depends on other", "other waits for a monitor, which depends on main"},
		},
		"locks": {
			`Lock a = new ReentrantLock(), b = new ReentrantLock(); new Thread(() -> both(a, b), "x").start();
			Thread y = new Thread(() -> both(b, a), "y"); y.start(); y.join();
			static void both(Lock x, Lock y) { x.lock(); LockSupport.parkNanos(9); y.lock(); }`,
			timeline.Deadlock, []string{"Deadlock", "x waits for a lock, which depends on y", "y waits for a lock, which depends on x", "main waits for a thread to end, which depends on y"},
		},
		"lock of a dead thread": {
			`Lock a = new ReentrantLock(); Thread t = new Thread(a::lock, "gone"); t.start(); t.join(); a.lock();`,
			timeline.Stuck, []string{"nobody is left", "main waits for a lock, which depends on gone"},
		},
		"join": {
			`Thread main = Thread.currentThread(); FutureTask<Object> f = new FutureTask<>(() -> { main.join(); return 0; }); new Thread(f, "t").start(); f.get();`,
			timeline.Deadlock, []string{"Deadlock", "main waits for a Future, which depends on t", "t waits for a thread to end, which depends on main"},
		},
		"nested submit": {
			example(t, "09-deadlock"),
			timeline.Deadlock, []string{"Deadlock", "thread-1 waits for task 2, which is in the queue", "main waits for a Future, which depends on pool-1-thread-1"},
		},
		"queued behind a stuck task": {
			single + busy + "pool.submit(() -> 1).get();",
			timeline.Stuck, []string{"nobody is left", "main waits for task 2, which is in the queue", "thread-1 waits for a latch"},
		},
		"no worker": {
			"Executors.newFixedThreadPool(1, r -> null).submit(() -> 1).get();",
			timeline.Stuck, []string{"nobody is left", "a pool that has no worker"},
		},
		"discarded": {
			`var pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>(), new ThreadPoolExecutor.DiscardPolicy());
			pool.submit(() -> { Thread.sleep(9); return 0; }); pool.submit(() -> 1).get();`,
			timeline.Stuck, []string{"nobody is left", "it was dropped"},
		},
		"wrapped, and so not dropped": {
			single + busy + "new ExecutorCompletionService<Integer>(pool).submit(() -> 1).get();",
			timeline.Stuck, []string{"nobody is left", "main waits for a Future.", "thread-1 waits for a latch"},
		},
		"task at a queue of its own": {
			single + "pool.submit(() -> new LinkedBlockingQueue<String>().take());",
			timeline.Stuck, []string{"nobody is left", "thread-1 waits at a queue"},
		},
		"spin": {"static volatile boolean done; while (!done) {}", timeline.Stuck, []string{"nobody is left", "main spins"}},
		"longest wait": {
			single + "pool.submit(() -> 1); pool.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS); pool.shutdown();",
			timeline.Stuck, []string{"never ends", "main waits for the pool to terminate"},
		},
		"steps":   {"while (true) Thread.sleep(1);", timeline.Limited, []string{"after 2000000 steps"}},
		"output":  {`String s = "x".repeat(1 << 16); while (true) System.out.println(s);`, timeline.Limited, []string{"after 16 MB of output"}},
		"threads": {"while (true) new Thread();", timeline.Limited, []string{"more threads"}},
		"pools":   {"while (true) Executors.newFixedThreadPool(1);", timeline.Limited, []string{"made 50000 pools"}},
	} {
		t.Run(name, func(t *testing.T) {
			run := recorded(t, c.source)
			lines := strings.Split(explanation(run), "\n")
			right := run.Ending().Kind == c.kind && len(lines) == len(c.says)
			for i := 0; right && i < len(lines); i++ {
				right = strings.Contains(lines[i], c.says[i])
			}
			if !right {
				t.Errorf("kind %d:\n%s", run.Ending().Kind, explanation(run))
			}
		})
	}
}

// The recorder in internal/java sees the same two hang on a real JVM.
func TestExamplesEndAsTheirNamesSay(t *testing.T) {
	unending := map[string]timeline.EndingKind{"08-no-shutdown.java": timeline.IdleWorkers, "09-deadlock.java": timeline.Deadlock}
	examples, _ := filepath.Glob("../../examples/*.java")
	for _, path := range examples {
		if run := recorded(t, read(t, path)); run.Ending().Kind != unending[filepath.Base(path)] || run.Ending().MainThrew {
			t.Errorf("%s: %s", path, explanation(run))
		}
	}
	if first := recorded(t, read(t, examples[0])); first.Count(first.Len(), timeline.ByEvent) >= 20 {
		t.Errorf("a first visit takes %d presses of Step", first.Count(first.Len(), timeline.ByEvent))
	}
}
