package java_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"poolscope/internal/java"
	"poolscope/pool"
	"poolscope/pool/sim"
)

// story lists a run's steps: a line's number, marked if folded, or an action's name.
func story(t *testing.T, source string) string {
	program := compile(t, source, 25)
	var steps []string
	sim.Schedule(0).Run(program.NewWorld(), func(step *sim.Step) bool {
		switch _, line := program.Locate(step.Line); {
		case step.Action != nil:
			steps = append(steps, step.Action.Name)
		case step.Folded:
			steps = append(steps, fmt.Sprint("..", line))
		default:
			steps = append(steps, fmt.Sprint(line))
		}
		return true
	})
	return strings.Join(steps, " ")
}

func TestOneStepIsOneLine(t *testing.T) {
	for source, want := range map[string]string{
		"int a = 1; int b = 2;\nList<Integer> list = new ArrayList<>(List.of(a, b));\nSystem.out.println(list);": "1 2 3 print end",
		"int sum = 0;\nfor (int i = 0; i < 2; i++) {\n  sum += i;\n}\nsum--;":                                    "1 2 3 2 3 2 5 end",
		"int n = 3;\nwhile (n-- > 1) {}": "1 2 2 2 end",
		"static int twice(int x) {\n  return 2 * x;\n}\nvoid main() {\n  int y = twice(1);\n  y++;\n}":   "5 2 6 end",
		"try {\n  Integer.parseInt(\"x\");\n  int never;\n} catch (Exception e) {\n  e.getMessage();\n}": "2 4 5 end",
		"List.of(1, 2).forEach(x -> {\n  int y = x;\n});":                                                "1 2 2 end",
	} {
		if got := story(t, source); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", source, got, want)
		}
	}
}

func TestLongComputationsFold(t *testing.T) {
	steps := strings.Fields(story(t, "long sum = 0;\nfor (int i = 0; i < 50_000; i++)\n  sum += i;\nSystem.out.println(sum);\nsum = 0;"))
	if len(steps) > 310 || !slices.Equal(steps[len(steps)-4:], []string{"..4", "print", "5", "end"}) {
		t.Errorf("%d steps, ending in %v", len(steps), steps[len(steps)-4:])
	}
}

// outputsOf returns the distinct outputs of a program under many seeds.
func outputsOf(t *testing.T, source string) []string {
	program := compile(t, source, 25)
	var outputs []string
	for seed := range sim.Schedule(1000) {
		stdout, stderr := finish(program.NewWorld(), seed)
		outputs = append(outputs, stdout+stderr)
	}
	slices.Sort(outputs)
	return slices.Compact(outputs)
}

func TestOnlyUnsafeUpdatesGetLost(t *testing.T) {
	const race = `static int count; static int[] cell = {0}; static AtomicInteger atomic = new AtomicInteger();
		static Map<String, Integer> map = new ConcurrentHashMap<>();
		void main() {
			Thread a = new Thread(() -> { %s }), b = new Thread(() -> { %[1]s });
			a.start(); b.start(); a.join(); b.join();
			System.out.print(count + cell[0] + atomic.get() + map.getOrDefault("k", 0));
		}`
	for update, want := range map[string]string{
		"count++;":                      "1 2",
		"cell[0]++;":                    "1 2",
		"atomic.set(atomic.get() + 1);": "1 2",
		`map.put("k", map.getOrDefault("k", 0) + 1);`: "1 2",
		"synchronized (cell) { count++; }":            "2",
		"atomic.incrementAndGet();":                   "2",
		`map.merge("k", 1, (x, y) -> x + y);`:         "2",
	} {
		if got := strings.Join(outputsOf(t, fmt.Sprintf(race, update)), " "); got != want {
			t.Errorf("%s gives %s, want %s", update, got, want)
		}
	}
}

func TestEndlessComputationLetsOthersRun(t *testing.T) {
	const host = `static long grow(int n) { return n == 0 ? 1 : grow(n - 1) + grow(n - 1); }
		void main() {
			Thread busy = new Thread(() -> { %s });
			busy.setDaemon(true);
			busy.start();
			Thread.sleep(2);
			System.out.print(busy.getState());
		}`
	for _, work := range []string{"while (true) {}", "for (long i = 0;; i++) {}", "grow(90);", "LongStream.range(0, Long.MAX_VALUE).sum();"} {
		expect(t, work, compile(t, fmt.Sprintf(host, work), 25).NewWorld(), 0, "RUNNABLE")
	}
}

func TestHeapLimit(t *testing.T) {
	const host = `try { %s } catch (OutOfMemoryError e) { System.out.print(e.getMessage()); }`
	for _, hog := range []string{
		"long[][] grid = new long[1 << 30][1 << 30];",
		"List<byte[]> all = new ArrayList<>(); while (true) all.add(new byte[16 << 20]);",
		`String text = "x"; while (true) text += text;`,
	} {
		expect(t, hog, compile(t, fmt.Sprintf(host, hog), 25).NewWorld(), 0, "Java heap space")
	}
	expect(t, "garbage", compile(t, "for (int i = 0; i < 40; i++) { byte[] b = new byte[16 << 20]; }", 25).NewWorld(), 0, "")
}

func TestThreadLimits(t *testing.T) {
	for source, want := range map[string]string{
		`for (int i = 0; i < 25_000; i++) { Thread t = new Thread(); t.start(); t.join(); } System.out.print("done");`: "done",
		`try (var each = Executors.newVirtualThreadPerTaskExecutor()) {
			for (int i = 0; i < 25_000; i++) each.execute(() -> Thread.sleep(1000));
		}
		System.out.print("done");`: "done",
		`try { while (true) new Thread(() -> Thread.sleep(1000)).start(); }
		catch (OutOfMemoryError e) { System.out.print(e.getMessage()); }`: "unable to create native thread",
	} {
		expect(t, source, compile(t, source, 25).NewWorld(), 0, want)
	}
	w := compile(t, "while (true) new Thread();", 25).NewWorld()
	if finish(w, 0); w.Halted == nil || w.Halted.Reason != sim.HaltThreads {
		t.Errorf("halted by %v", w.Halted)
	}
}

func TestUncaughtException(t *testing.T) {
	w := compile(t, "Runnable r = () -> {\n  throw new Error(\"boom\");\n};\nr.run();", 25).NewWorld()
	want := "Exception in thread \"main\" java.lang.Error: boom\n\tat Main.lambda$main$0(Main.java:2)\n\tat Main.main(Main.java:4)\n"
	if _, stderr := finish(w, 0); stderr != want || !w.Threads[0].Threw {
		t.Errorf("threw %v, printed:\n%s", w.Threads[0].Threw, stderr)
	}
}

func TestMonitorDeadlockNamesTheHolders(t *testing.T) {
	program := compile(t, `String a = "a", b = "b";
		new Thread(() -> { synchronized (b) { Thread.sleep(5); synchronized (a) {} } }).start();
		synchronized (a) { Thread.sleep(5); synchronized (b) {} }`, 25)
	w := program.NewWorld()
	finish(w, 0)
	var waits []string
	for _, thread := range w.Threads {
		waits = append(waits, fmt.Sprint(thread.State(), " on ", program.Describe(w, thread.WaitingOn), " of ", thread.Reason.Holder(w, thread.WaitingOn)))
	}
	if want := []string{`BLOCKED on "b" of 2`, `BLOCKED on "a" of 1`}; !slices.Equal(waits, want) {
		t.Errorf("got %q", waits)
	}
}

func TestStack(t *testing.T) {
	program := compile(t, `record Point(int x, String name) {}
		static void rest(Point at, Throwable why, TimeUnit unit) {
			{ int gone = 1; }
			double[] sizes = {1.5, 2};
			Integer boxed = 7;
			Object self = Thread.currentThread();
			unit.sleep(1);
			int later = 2;
		}
		public static void main(String[] args) {
			char captured = 'c';
			Runnable task = () -> rest(new Point(captured, null), new Error("no"), TimeUnit.DAYS);
			task.run();
		}`, 25)
	w := program.NewWorld()
	sim.Schedule(0).Run(w, func(*sim.Step) bool { return w.Threads[0].Status == sim.Ready })
	want := `[{Main rest 0 7 [{at Point{x=99, name=null}} {why Error: no} {unit DAYS} {sizes double[2]{1.5, 2.0}} {boxed 7} {self Thread "main"}]} ` +
		`{Main lambda$main$0 0 12 [{captured c}]} {Main main 0 13 [{args String[0]} {captured c} {task λ Main.java:12}]}]`
	if got := fmt.Sprint(program.Stack(w.Threads[0])); got != want {
		t.Errorf("\n got: %s\nwant: %s", got, want)
	}
}

func TestLocateTellsFilesApart(t *testing.T) {
	program, err := java.Compile([]java.File{
		{Name: "A.java", Text: "class A { public static void main(String[] args) { B.go(); } }"},
		{Name: "B.java", Text: "class B {\n static void go() {\n  int x = 1;\n }\n}"},
	}, 25)
	if err != nil {
		t.Fatal(err)
	}
	w := program.NewWorld()
	w.Step(sim.Choice{Thread: 1})
	if file, line := program.Locate(w.Step(sim.Choice{Thread: 1}).Line); file != 1 || line != 3 {
		t.Errorf("file %d, line %d", file, line)
	}
}

func TestStartStatement(t *testing.T) {
	program := compile(t, `Executors.newFixedThreadPool(2); Thread.sleep(10); System.out.print(new Thread().getName());`, 25)
	w := program.NewWorld()
	sim.Schedule(0).Run(w, func(*sim.Step) bool { return w.Threads[0].Status == sim.Ready })
	executor := w.Roots[slices.IndexFunc(w.Roots, func(root sim.Ref) bool { return w.Is(root, pool.ExecutorType) })]
	if err := program.StartStatement(w, "pool.explode();", executor); err == nil {
		t.Error("an unknown method was accepted")
	}
	const statement = `System.out.println(Thread.currentThread().getName() + pool.submit(() -> Thread.currentThread().getName()).get()); pool.shutdown();`
	for _, world := range []*sim.World{w.Clone(), w} {
		if err := program.StartStatement(world, statement, executor); err != nil {
			t.Fatal(err)
		}
		expect(t, "statement", world, 0, "youpool-1-thread-1\nThread-0")
	}
}

func TestSmallDemoHasASmallWorld(t *testing.T) {
	if bytes := 8 * len(busyWorld(t).Heap); bytes > 2048 {
		t.Errorf("%d bytes are live", bytes)
	}
}
