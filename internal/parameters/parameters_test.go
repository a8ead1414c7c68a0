package parameters_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"poolscope/internal/java"
	"poolscope/internal/parameters"
	"poolscope/pool/sim"
)

// A program is its pool between these two. It prints the seven parameters as the pool has them.
const (
	prelude = `int n = 2; Runnable job = null; Thread made = null;
BlockingQueue<Runnable> q = new ArrayBlockingQueue<>(9);
ThreadFactory rejecting = r -> new Thread(r, "mine");
RejectedExecutionHandler h = new ThreadPoolExecutor.DiscardPolicy();
`
	report = `
ThreadPoolExecutor p = (ThreadPoolExecutor) pool;
Thread t = p.getThreadFactory().newThread(() -> {});
System.out.println(p.getCorePoolSize() + "\n" + p.getMaximumPoolSize() + "\n" + p.getKeepAliveTime(TimeUnit.MILLISECONDS));
System.out.println(p.getQueue().getClass().getSimpleName() + " " + p.getQueue().remainingCapacity());
System.out.println(t == null ? "null" : t.isDaemon() ? "daemon" : t.getName().startsWith("pool-") ? "default" : t.getName());
System.out.print(p.getRejectedExecutionHandler().getClass().getSimpleName().replaceAll(".*Lambda.*", "lambda"));
static Thread make(Runnable r) { return new Thread(r, "made"); }
static void drop(Runnable r, ThreadPoolExecutor e) {}
`
	five = "2, 4, 5, TimeUnit.SECONDS, new ArrayBlockingQueue<>(3)"
)

var pools = []string{
	"var pool = new ThreadPoolExecutor(" + five + ");",
	"var pool = new ThreadPoolExecutor(n, n * 2, 5L, TimeUnit.SECONDS, q, rejecting, h);",
	"var pool = new ThreadPoolExecutor(" + five + ", h);",
	"var pool = new ThreadPoolExecutor(" + five + ", rejecting);",
	"var pool = new ThreadPoolExecutor(" + five + ", Main::make);",
	"var pool = new ThreadPoolExecutor(" + five + ", Main::drop);",
	"var pool = new ThreadPoolExecutor(" + five + ", (RejectedExecutionHandler) (r, e) -> {});",
	"var pool = new ThreadPoolExecutor(" + five + ", (r, e) -> {});",
	"var pool = new ThreadPoolExecutor(" + five + `, r -> new Thread(r, "a, b"));`,
	"var pool = new ThreadPoolExecutor(" + five + ", new ThreadPoolExecutor.CallerRunsPolicy());",
	"var pool = new ThreadPoolExecutor(" + five + `, new ThreadFactory() { public Thread newThread(Runnable r) { return make(r); } });`,
	"var pool = new ThreadPoolExecutor(" + five + ") { protected void terminated() { /* kept */ } };",
	"var pool = new ThreadPoolExecutor(2, 4, 5, TimeUnit.SECONDS, new ArrayBlockingQueue<Runnable>(3, true));",
	"var pool = new java.util.concurrent.ThreadPoolExecutor(2, 4, (long) 5.0, TimeUnit.SECONDS, new java.util.concurrent.LinkedBlockingQueue<Runnable>());",
	"var pool = new ThreadPoolExecutor(\r\n\t2, // 核心 kept\r\n\t4, /* kept, too */ 5, TimeUnit.SECONDS,\r\n\tnew SynchronousQueue<>(true) // kept\r\n);",
	"var pool = new ThreadPoolExecutor(\n  " + five + ", // kept\n  h // kept\n);",
	"ExecutorService pool = Executors.newFixedThreadPool(n + 1);",
	"var pool = Executors.newFixedThreadPool(2, rejecting);",
	"ThreadPoolExecutor pool = (ThreadPoolExecutor) Executors.newCachedThreadPool();",
	"Executor pool = Executors.newCachedThreadPool(Main::make);",
}

func meaning(t *testing.T, source string) map[string]string {
	t.Helper()
	program, err := java.Compile([]java.File{{Name: "Main.java", Text: source}}, 25)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	var output strings.Builder
	sim.Schedule(0).Run(program.NewWorld(), func(step *sim.Step) bool {
		for _, printed := range step.Output {
			output.WriteString(printed.Text)
		}
		return true
	})
	lines := strings.Split(output.String(), "\n")
	if len(lines) != 6 {
		t.Fatalf("%s\nprinted %s", source, &output)
	}
	return map[string]string{"core": lines[0], "max": lines[1], "keepAlive": lines[2], "queue": lines[3], "factory": lines[4], "handler": lines[5]}
}

func shown(source string) map[string]string {
	values := map[string]string{}
	if form, found := parameters.Read(source); found {
		for _, field := range form.Fields() {
			values[field.Name] = field.Value
		}
	}
	return values
}

func TestEachFieldChangesOnlyItsParameter(t *testing.T) {
	// Each edit names the parameter that it changes, and how that must then begin.
	edits := [][4]string{
		{"corePoolSize", "1", "core", "1"},
		{"maximumPoolSize", "n + 5", "max", "7"},
		{"keepAliveTime", "7", "keepAlive", "7"},
		{"unit", "MINUTES", "keepAlive", ""},
		{"workQueue", "LinkedBlockingQueue", "queue", "LinkedBlockingQueue"},
		{"workQueue", "ArrayBlockingQueue", "queue", "ArrayBlockingQueue"},
		{"workQueue", "SynchronousQueue", "queue", "SynchronousQueue 0"},
		{"threadFactory", "named", "factory", "worker"},
		{"threadFactory", "daemon", "factory", "daemon"},
		{"threadFactory", "refusing", "factory", "null"},
		{"threadFactory", "default", "factory", "default"},
		{"handler", "DiscardOldestPolicy", "handler", "DiscardOldestPolicy"},
		{"handler", "AbortPolicy", "handler", "AbortPolicy"},
	}
	for i, pool := range pools {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			source := prelude + pool + report
			before := meaning(t, source)
			for _, edit := range edits {
				field, value, parameter, beginning := edit[0], edit[1], edit[2], edit[3]
				edited, ok := parameters.Set(source, field, value)
				got, want := meaning(t, edited), maps.Clone(before)
				want[parameter] = got[parameter]
				if diff := cmp.Diff(want, got); !ok || diff != "" || !strings.HasPrefix(got[parameter], beginning) {
					t.Errorf("%s = %s in %s gives %v\n%s", field, value, pool, got, diff)
				}
				if shown(edited)[field] != value || strings.Count(edited, "kept") != strings.Count(source, "kept") {
					t.Errorf("%s = %s: the form shows %v for\n%s", field, value, shown(edited), edited)
				}
			}
		})
	}
}

func TestEditsKeepTheRestOfTheText(t *testing.T) {
	const start = "new ThreadPoolExecutor(1, 2, 3, SECONDS, "
	for _, c := range [][4]string{
		{start + "new ArrayBlockingQueue<Runnable>(3, true))", "capacity", "8", start + "new ArrayBlockingQueue<Runnable>(8, true))"},
		{start + "new ArrayBlockingQueue<>(3, true))", "workQueue", "LinkedBlockingDeque", start + "new LinkedBlockingDeque<>(3))"},
		{start + "new ArrayBlockingQueue<>(3))", "capacity", "", start + "new ArrayBlockingQueue<>(2))"},
		{start + "new LinkedBlockingQueue<>(3 // three\n))", "capacity", "", start + "new LinkedBlockingQueue<>())"},
		{start + "new LinkedBlockingQueue<>())", "capacity", " n ", start + "new LinkedBlockingQueue<>(n))"},
		{start + "q, myPolicy) oops", "threadFactory", "refusing", start + "q, workerLoop -> null, myPolicy) oops"},
		{start + "\n  q)", "handler", "DiscardPolicy", start + "\n  q,\n  new ThreadPoolExecutor.DiscardPolicy())"},
		{"Executors.newSingleThreadExecutor()", "handler", "AbortPolicy", "Executors.newSingleThreadExecutor()"},
		{
			"  p = Executors.newSingleThreadExecutor(f);", "capacity", "4",
			"  p = new ThreadPoolExecutor(\n      1, 1, 0, TimeUnit.MILLISECONDS,\n      new LinkedBlockingQueue<>(4),\n      f);",
		},
	} {
		if got, ok := parameters.Set(c[0], c[1], c[2]); !ok || got != c[3] {
			t.Errorf("%s = %q in %s\n got: %s\nwant: %s", c[1], c[2], c[0], got, c[3])
		}
	}
}

func TestRefusedValues(t *testing.T) {
	const source = "new ThreadPoolExecutor(1, 2, 3, SECONDS, new LinkedBlockingQueue<>(4) { int own; });"
	for _, edit := range [][2]string{
		{"corePoolSize", "1, 2"}, {"corePoolSize", "2 // two"}, {"corePoolSize", "2 +"}, {"corePoolSize", "1); f(2"},
		{"corePoolSize", ""}, {"corePoolSize", "2 /*"}, {"capacity", "5"}, {"colour", "1"}, {"workQueue", ""},
	} {
		if got, ok := parameters.Set(source, edit[0], edit[1]); ok || got != source {
			t.Errorf("%s = %q gives %s", edit[0], edit[1], got)
		}
	}
}
