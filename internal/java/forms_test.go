package java_test

import (
	"fmt"
	"strings"
	"testing"
)

// Each recorded program has to print the same after the things that copying does to it.
func TestPastedProgramsRunAlike(t *testing.T) {
	numbered := func(source string) string {
		var text strings.Builder
		for i, line := range strings.Split(source, "\n") {
			fmt.Fprintf(&text, "%3d  %s\n", i+1, line)
		}
		return text.String()
	}
	withoutImports := func(source string) string { return strings.ReplaceAll(source, "\nimport ", "\n// ") }
	eachCase(t, casesIn(t, "jvm-cases"), func(t *testing.T, c recordedCase) {
		for name, source := range map[string]string{
			"Markdown":   "Here's a demo:\n```java\n" + numbered(withoutImports(c.source)) + "```\nIt prints:\n```\n" + c.want(t, 25) + "```",
			"characters": "\uFEFF" + strings.NewReplacer(";\n", "；\r\n", "\n    ", "\r\n\u00a0\u200b\u3000").Replace(c.source) + "/* output:",
		} {
			expect(t, name, compile(t, source, 25).NewWorld(), 0, c.want(t, 25))
		}
	})
}

func TestFormsOfProgram(t *testing.T) {
	const say = "static void say(Object o) { System.out.print(o); }\n"
	for name, source := range map[string]string{
		"statements":         "int n = 1; System.out.print(n); System.out.print(n + 1)",
		"lone main":          "int n = 1; public static void main(String[] args) { say(n); new Task().run(); } class Task { void run() { say(2); } }" + say,
		"statements, class":  "new Task(1).run(); new Task(2).run(); static class Task { int n; Task(int n) { this.n = n; } void run() { say(n); } }" + say,
		"shared variables":   "int[] count = {0}; void next() { say(++count[0]); } next(); next();" + say,
		"several files":      "package a; import static b.Log.say; class A { public static void main(String[] x) { say(12); } } package b; class Log {" + say + "}",
		"forgotten imports":  "class A { static void main(String[] x) { say(SECONDS.toSeconds(12)); } } class Log {" + say + "}",
		"tests":              "class T { int n; @BeforeEach void set() { n++; } @Test void a() { say(n); } @Disabled @Test void b() { say(0); } @Test void c() { assertEquals(1, n); say(2); }" + say + "}",
		"expected exception": "@Test(expected = IllegalStateException.class) public void a() { say(1); throw new IllegalStateException(); } @After void b() { say(2); }" + say,
		"tests cut short":    "@Test void a() { var p = Executors.newFixedThreadPool(1); p.execute(() -> { say(12); Thread.sleep(1000); say(3); }); }" + say,
		"async configurer":   "class C implements AsyncConfigurer { public Executor getAsyncExecutor() { say(12); return null; } @Override public AsyncUncaughtExceptionHandler getAsyncUncaughtExceptionHandler() { return (e, method, params) -> method.getName(); }" + say + "}",
		"bean":               `class C { @Value("${core:12}") int core; @Bean Executor pool() { say(core); return new ThreadPoolTaskExecutor(); }` + say + "}",
		"pool in a field":    "class Pools { private static final Executor POOL = make(12); static Executor make(int n) { say(n); return null; }" + say + "}",
		"pool from a method": "public ExecutorService make() { say(12); return Executors.newCachedThreadPool(); }" + say,
	} {
		expect(t, name, compile(t, source, 25).NewWorld(), 0, "12")
	}
}

// The output is what JDK 17 printed with Lombok 1.18.24.
func TestLombok(t *testing.T) {
	const source = `public class L {
    @Data @AllArgsConstructor static class Job { String name; Integer tries; long cost; boolean isUrgent; int[] parts; }
    @Getter @RequiredArgsConstructor @ToString static class Slot { final int id; final int size = 4; @Setter boolean open; }
    public static void main(String[] args) {
        Job job = new Job("a", null, 1L << 33, true, new int[] {1});
        job.setUrgent(false);
        Slot slot = new Slot(7);
        slot.setOpen(true);
        System.out.println(job + " " + job.hashCode() + " " + job.equals(new Job("a", null, 1L << 33, job.isUrgent(), new int[] {1})));
        System.out.println(slot + " " + slot.getId() + slot.getSize() + slot.isOpen());
    }
}`
	expect(t, "Lombok", compile(t, source, 25).NewWorld(), 0,
		"L.Job(name=a, tries=null, cost=8589934592, isUrgent=false, parts=[1]) 759236222 true\nL.Slot(id=7, size=4, open=true) 74true\n")
}
