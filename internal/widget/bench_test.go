package widget_test

import (
	"fmt"
	"runtime"
	"testing"

	"poolscope/internal/timeline"
)

var workloads = []struct{ name, source string }{
	{"small", threeTasks},
	{"million-steps", `var pool = Executors.newFixedThreadPool(4);
		for (int i = 0; i < 30_000; i++) { int id = i; pool.submit(() -> System.out.println("task " + id)); Thread.sleep(1); }
		pool.shutdown();`},
	{"200-workers-10000-queued", `var pool = Executors.newFixedThreadPool(200);
		for (int i = 0; i < 10_200; i++) pool.submit(() -> { Thread.sleep(100); return null; });
		pool.shutdown();`},
	{"2000-pools", `for (int i = 0; i < 2000; i++) { var pool = Executors.newFixedThreadPool(1); pool.submit(() -> 1).get(); pool.shutdown(); }`},
	{"10000-threads", `for (int i = 0; i < 10_000; i++) new Thread(() -> LockSupport.parkNanos(1000)).start();`},
}

// eachWorkload measures something on a page whose run is recorded to its end.
func eachWorkload(b *testing.B, measure func(*testing.B, *page)) {
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) { measure(b, loaded(w.source).press("run-to end")) })
	}
}

func BenchmarkRecord(b *testing.B) {
	eachWorkload(b, func(b *testing.B, p *page) {
		for b.Loop() {
			p.do("load", p.run().Source).press("run-to end")
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1e6, "live-MB")
		b.ReportMetric(float64(p.run().Len()), "steps")
	})
}

func BenchmarkSeek(b *testing.B) {
	eachWorkload(b, func(b *testing.B, p *page) {
		const stride = 1_000_003
		for b.Loop() {
			p.run().Seek((p.run().Position() + stride) % p.run().Len())
		}
	})
}

// benchmarkCommand times a command and its reply with every panel showing, in the last third of the run.
func benchmarkCommand(b *testing.B, command string) {
	eachWorkload(b, func(b *testing.B, p *page) {
		length := p.run().Len()
		for b.Loop() {
			if position := p.run().Position(); position == length || position < length*2/3 {
				p.run().Seek(length * 5 / 6)
			}
			p.turn(command, "")
		}
	})
}

func BenchmarkStep(b *testing.B) { benchmarkCommand(b, "step") }
func BenchmarkBack(b *testing.B) { benchmarkCommand(b, "back") }

func BenchmarkOpenLinkWithPicks(b *testing.B) {
	for _, picks := range []int{500, 5000} {
		b.Run(fmt.Sprint(picks), func(b *testing.B) {
			run := newPage().do("load", workloads[1].source).run()
			for len(run.Departures()) < picks {
				if movable := run.World().Movable(nil); len(movable) > 1 {
					_ = run.Pick(movable[1])
				}
				run.Record(run.Position()+1, func() bool { return true })
				run.Seek(run.Position() + 1)
			}
			for b.Loop() {
				newPage().turn("open", run.Link(timeline.ByEvent).String())
			}
		})
	}
}
