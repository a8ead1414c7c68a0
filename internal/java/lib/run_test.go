package lib_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"poolscope/internal/java"
	"poolscope/internal/java/lib"
	"poolscope/internal/locale"
	"poolscope/pool/sim"
)

const casesFolder = "../../../testdata/java-cases/"

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func compile(t testing.TB, source string) *java.Program {
	program, err := java.Compile([]java.File{{Name: "Main.java", Text: source}}, 25)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// run returns the world at its end and all that it printed, on either stream.
func run(program *java.Program, seed sim.Schedule) (*sim.World, string) {
	var text strings.Builder
	w := program.NewWorld()
	seed.Run(w, func(step *sim.Step) bool {
		for _, output := range step.Output {
			text.WriteString(output.Text)
		}
		return w.Steps < 1_000_000
	})
	return w, text.String()
}

func TestThreadSafeClassesHoldUnderAnySchedule(t *testing.T) {
	program := compile(t, read(t, casesFolder+"library_contention.java"))
	want := read(t, casesFolder+"library_contention.out")
	for seed := sim.Schedule(1); seed <= 100; seed++ {
		if _, got := run(program, seed); got != want {
			t.Fatalf("seed %d printed:\n%s", seed, got)
		}
	}
}

func TestUnsafeClassesCanRace(t *testing.T) {
	for name, c := range map[string]struct{ shared, work, check string }{
		"ArrayList": {"var shared = new ArrayList<Integer>();", "shared.add(n);", "shared.size() == 2"},
		"HashMap":   {"var shared = new HashMap<Integer, Integer>();", "shared.put(n, n);", "shared.size() == 2"},
		"SimpleDateFormat": {
			`var format = new SimpleDateFormat("S"); Set<String> shared = ConcurrentHashMap.newKeySet();`,
			"shared.add(format.format(new Date(n)));", "shared.size() == 2",
		},
	} {
		program := compile(t, c.shared+`
			IntFunction<Thread> worker = n -> new Thread(() -> {`+c.work+`});
			Thread a = worker.apply(1), b = worker.apply(2);
			a.start(); b.start(); a.join(); b.join();
			System.out.print(`+c.check+`);`)
		seen := map[string]bool{}
		for seed := range sim.Schedule(3000) {
			_, output := run(program, seed)
			seen[output] = true
		}
		if !seen["true"] || !seen["false"] || len(seen) != 2 {
			t.Errorf("%s printed %v", name, seen)
		}
	}
}

func TestADeadlockOfLocksNamesTheHolders(t *testing.T) {
	w, _ := run(compile(t, `
		Lock a = new ReentrantLock(), b = new ReentrantReadWriteLock().writeLock();
		a.lock();
		new Thread(() -> { b.lock(); a.lock(); }).start();
		Thread.sleep(1);
		b.lock();`), 0)
	for i, thread := range w.Threads {
		if thread.Status != sim.Waiting || thread.Reason.Holder(w, thread.WaitingOn) != w.Threads[1-i].ID {
			t.Errorf("%s does not wait for the other thread", thread.Name())
		}
	}
}

func TestWhatIsNotModelledStopsTheRun(t *testing.T) {
	for call, named := range map[string]string{
		`"aa".matches("(a)\\1")`:                                     `(a)\1`,
		`new Object() { protected void finalize() {} }; System.gc()`: `Main$1.finalize()`,
		`"a".split("\\p{L}")`:                                        `\p{L}`,
		`"a".split("[a-z&&b]")`:                                      `[a-z&&b]`,
		`String.format("%g", 1.0)`:                                   `%g`,
		`new DecimalFormat("0.0E0")`:                                 `0.0E0`,
		`new SimpleDateFormat("ww").format(new Date())`:              `ww`,
		`DateTimeFormatter.ofPattern("E HH:mm", Locale.KOREAN)`:      `ko`,
	} {
		w, output := run(compile(t, `try {`+call+`; } catch (Throwable e) {} System.out.print("went on");`), 0)
		if w.Halted == nil || w.Halted.Reason != lib.HaltUnsupported || !strings.Contains(output, named) || strings.Contains(output, "went on") {
			t.Errorf("%s: halted %v after printing %q", call, w.Halted, output)
		}
	}
}

func TestReadingInputWaitsWhileOthersRun(t *testing.T) {
	for _, call := range []string{"System.in.read()", "new Scanner(System.in).nextLine()"} {
		w, output := run(compile(t, `Thread main = Thread.currentThread();
			CompletableFuture.runAsync(() -> { main.interrupt(); Thread.sleep(5); System.out.print(main.getState()); });
			`+call+`; System.out.print("read");`), 0)
		if reason := w.Threads[0].Reason; output != "RUNNABLE" || reason == nil || reason.Name != "input" {
			t.Errorf("%s printed %q and waits for %v", call, output, reason)
		}
	}
}

func TestAFailingUncaughtHandlerIsReported(t *testing.T) {
	_, output := run(compile(t, `Thread.setDefaultUncaughtExceptionHandler((t, e) -> { throw new Error(); }); Integer.parseInt("");`), 0)
	if output != "\nException: java.lang.Error thrown from the UncaughtExceptionHandler in thread \"main\"\n" {
		t.Errorf("printed %q", output)
	}
}

func TestLog4jPrintsItsMessageAsItIs(t *testing.T) {
	_, output := run(compile(t, `import org.apache.log4j.Logger;
		Logger.getLogger("demo").info(List.of("{}"));
		Logger.getLogger("demo").error("failed", new Error("why"));`), 0)
	if !strings.Contains(output, "INFO demo - [{}]\n") || !strings.Contains(output, "ERROR demo - failed\njava.lang.Error: why\n") {
		t.Errorf("printed %q", output)
	}
}

func TestLoggerPrintsAsLogbackDoes(t *testing.T) {
	_, output := run(compile(t, read(t, "testdata/logger.java")), 0)
	if got := regexp.MustCompile(`(?m)^\d\d:\d\d:\d\d\.\d{3} `).ReplaceAllString(output, ""); got != read(t, "testdata/logger.out") || got == output {
		t.Errorf("printed:\n%s", output)
	}
}

func TestEveryStepAndWaitHasASentence(t *testing.T) {
	catalog, missing := locale.Load("en"), map[string]bool{}
	paths, _ := filepath.Glob(casesFolder + "library_*.java")
	for _, path := range paths {
		w := compile(t, read(t, path)).NewWorld()
		sim.Schedule(0).Run(w, func(step *sim.Step) bool {
			if a := step.Action; a != nil {
				if sentence, _ := catalog.StepSentence(a.Proc.Owner, a.Proc.Name(), a.Name, step.Outcome); sentence == "" {
					missing[strings.Join([]string{a.Proc.Owner, a.Proc.Name(), a.Name, step.Outcome}, ".")] = true
				}
			}
			if reason := w.Thread(step.Thread).Reason; reason != nil && catalog["wait."+reason.Name] == "" {
				missing["wait."+reason.Name] = true
			}
			return true
		})
	}
	if len(missing) > 0 || len(paths) == 0 {
		t.Errorf("%d programs lack the sentences %v", len(paths), missing)
	}
}

func BenchmarkEverydayCalls(b *testing.B) {
	for _, c := range []struct{ name, setUp, call string }{
		{"ArrayList", "List<Integer> list = new ArrayList<>();", "list.add(i); list.get(i);"},
		{"HashMap", "Map<Integer, Integer> map = new HashMap<>();", "map.put(i % 1000, i);"},
		{"ConcurrentHashMap", "Map<Integer, Integer> map = new ConcurrentHashMap<>();", "map.merge(i % 1000, 1, Integer::sum);"},
		{"StringBuilder", "var text = new StringBuilder();", "text.append(i);"},
		{"Format", "", `String.format("task %d took %.2f s on %s", i, 1.5, "main");`},
		{"Split", "", `"pool-1-thread-2".split("-");`},
		{"Date", `var format = new SimpleDateFormat("HH:mm:ss");`, "format.format(new Date(i));"},
		{"Stream", "", "IntStream.range(i, i + 10).map(x -> x * x).sum();"},
		{"Lock", "Lock lock = new ReentrantLock();", "lock.lock(); lock.unlock();"},
		{"Math", "", "Math.pow(i, 2); Math.sqrt(i); Math.max(1.0, i); Math.random();"},
	} {
		program := compile(b, c.setUp+"for (int i = 0; i < 10_000; i++) {"+c.call+"}")
		b.Run(c.name+"x10000", func(b *testing.B) {
			for b.Loop() {
				run(program, 0)
			}
		})
	}
}
