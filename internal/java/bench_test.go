package java_test

import (
	"testing"

	"poolscope/pool/sim"
)

const smallDemo = `
ThreadPoolExecutor pool = new ThreadPoolExecutor(2, 4, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(2));
for (int i = 1; i <= 6; i++) {
    int id = i;
    pool.execute(() -> {
        System.out.println(Thread.currentThread().getName() + " runs task " + id);
        Thread.sleep(100);
    });
}
pool.shutdown();`

func BenchmarkSourceToResult(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		finish(compile(b, smallDemo, 25).NewWorld(), 0)
	}
}

func BenchmarkStep(b *testing.B) {
	program, steps := compile(b, smallDemo, 25), 0
	for b.Loop() {
		w := program.NewWorld()
		sim.Schedule(0).Run(w, func(*sim.Step) bool { return true })
		steps += w.Steps
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}

// busyWorld is the small demo with four workers asleep and two tasks queued.
func busyWorld(t testing.TB) *sim.World {
	w := compile(t, smallDemo, 25).NewWorld()
	sim.Schedule(0).Run(w, func(*sim.Step) bool { return len(w.Threads) < 5 || w.Threads[4].Status != sim.Waiting })
	w.Collect()
	return w
}

func BenchmarkCopy(b *testing.B) {
	w, to := busyWorld(b), new(sim.World)
	for b.Loop() {
		w.CopyTo(to)
	}
	b.ReportMetric(float64(8*len(w.Heap)), "heap-bytes")
}

func BenchmarkClone(b *testing.B) {
	for w := busyWorld(b); b.Loop(); {
		w.Clone()
	}
}

func BenchmarkHash(b *testing.B) {
	for w := busyWorld(b); b.Loop(); {
		w.Hash()
	}
}

// workloads each do a million turns of something. A turn of "arithmetic" is 10 instructions.
var workloads = []struct{ name, source string }{
	{"arithmetic", `long sum = 0;
		for (int i = 0; i < 1_000_000; i++) {
			sum += i * i ^ i + 3;
		}`},
	{"fields", `static int count; int[] cells = new int[64];
		void main() { for (int i = 0; i < 1_000_000; i++) { count++; cells[i & 63] += count; } }`},
	{"calls", `static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
		void main() { fib(28); }`},
	{"objects", `record Pair(int a, int b) {}
		void main() { long sum = 0; for (int i = 0; i < 1_000_000; i++) sum += new Pair(i, 1).a(); }`},
	{"strings", `int sum = 0; for (int i = 0; i < 1_000_000; i++) sum += ("n" + i).charAt(1);`},
	{"map", `Map<Integer, Integer> counts = new HashMap<>();
		for (int i = 0; i < 1_000_000; i++) counts.merge(i & 1023, 1, Integer::sum);`},
	{"monitors", `Object lock = new Object(); AtomicLong count = new AtomicLong();
		for (int i = 0; i < 1_000_000; i++) synchronized (lock) { count.incrementAndGet(); }`},
}

func BenchmarkMillionTurns(b *testing.B) {
	for _, workload := range workloads {
		b.Run(workload.name, func(b *testing.B) {
			for program := compile(b, workload.source, 25); b.Loop(); {
				if _, stderr := finish(program.NewWorld(), 0); stderr != "" {
					b.Fatal(stderr)
				}
			}
		})
	}
}
