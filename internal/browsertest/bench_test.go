package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"poolscope/internal/widget"
)

// crowd has 200 workers and, when it rejects a task, 10,000 in the queue.
const crowd = `ThreadPoolExecutor pool = new ThreadPoolExecutor(200, 200, 0, TimeUnit.SECONDS,
    new ArrayBlockingQueue<>(10_000), new ThreadPoolExecutor.DiscardPolicy());
for (int i = 0; i <= 10_200; i++) {
    int id = i;
    pool.submit(() -> { Thread.sleep(60_000 + id % 50); System.out.println("done " + id); return id; });
}
pool.shutdown();`

// chatter prints at every event, and far more than the output panel holds.
const chatter = `for (int i = 0; i < 10_000; i++) System.out.println("this is line " + i);`

const (
	arithmetic             = "long sum = 0; for (int i = 0; i < 20_000_000; i++) { sum += i * i ^ i + 3; }"
	arithmeticInstructions = 10 * 20_000_000
)

// recordInWorker gives the page a function that has a worker of its own compile a program and record its whole run.
const recordInWorker = `(() => {
	const assets = new URL(".", $("script[src]").src), worker = new Worker(new URL("worker.js", assets));
	worker.postMessage({ engine: assets + "engine.wasm", catalog: assets + "en.txt" });
	window.record = (text) => new Promise((done) => {
		const start = performance.now();
		let answers = 0;
		worker.onmessage = ({ data: { asked, facts } }) => {
			if ((answers += asked) === 2 && !facts.busy) done({ Steps: facts.position, Seconds: (performance.now() - start) / 1000 });
		};
		worker.postMessage({ widget: 0, command: "load 25", text });
		worker.postMessage({ widget: 0, command: "run-to end", text: "" });
	});
	return true;
})()`

type recording struct {
	Steps   int
	Seconds float64
}

func recordNatively(source string) recording {
	start, w, forever := time.Now(), widget.New(english), func() bool { return true }
	w.Do(widget.Request{Command: "load 25", Text: source}, forever)
	steps, _ := w.Do(widget.Request{Command: "run-to end"}, forever).Facts["position"].(int)
	return recording{steps, time.Since(start).Seconds()}
}

// BenchmarkEngine gives the same commands to the engine in Chromium and natively, turn about.
func BenchmarkEngine(b *testing.B) {
	page := newTab(b).visit("en/embed/")
	eval[bool](page, recordInWorker)
	for _, work := range []struct {
		unit, source string
		amount       func(recording) int
	}{
		{"steps", crowd, func(r recording) int { return r.Steps }},
		{"instructions", arithmetic, func(recording) int { return arithmeticInstructions }},
	} {
		b.Run(work.unit, func(b *testing.B) {
			p := page.during(b)
			var inChromium, natively []float64
			for range 3 { // V8 optimises code only once it has run.
				eval[recording](p, script("record(%s)", work.source))
			}
			for b.Loop() {
				for range 5 {
					there, here := eval[recording](p, script("record(%s)", work.source)), recordNatively(work.source)
					expect(p, "steps in Chromium", there.Steps, here.Steps)
					millions := float64(work.amount(here)) / 1e6
					inChromium, natively = append(inChromium, millions/there.Seconds), append(natively, millions/here.Seconds)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(inChromium, 50), "chromium-M/s")
			b.ReportMetric(percentile(natively, 50), "native-M/s")
			b.ReportMetric(percentile(natively, 50)/percentile(inChromium, 50), "times-slower")
		})
	}
}

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*percent-1)/100]
}

// watchPaint makes each click leave a promise of its timing. A message that is posted in an animation frame's
// callback arrives once the page's thread has done that frame's style, layout and paint.
const watchPaint = `addEventListener("click", ({ timeStamp: clicked, target }) => {
	window.timing = new Promise((done) => {
		const count = target.closest(".widget")?.querySelector(".count"), before = count?.textContent;
		const observer = new MutationObserver(() => {
			if (count.textContent === before) return;
			observer.disconnect();
			const patched = performance.now();
			requestAnimationFrame(() => {
				const waited = performance.now() - patched, { port1, port2 } = new MessageChannel();
				port1.onmessage = () => done({ Clicked: clicked, Waited: waited, Painted: performance.now() });
				port2.postMessage(null);
			});
		});
		if (count) observer.observe(count, { characterData: true, childList: true, subtree: true });
	});
}, true)`

// timing is in milliseconds from the start of the navigation. Waited is the wait for the display's next tick.
type timing struct{ Clicked, Waited, Painted float64 }

// BenchmarkClickToPaint finds its controls by selector, because asking for names turns on the accessibility tree.
func BenchmarkClickToPaint(b *testing.B) {
	const burst, bursts = 10, 20
	for _, scene := range []struct{ name, fragment, keys string }{
		{"first-example", "", strings.Repeat(kb.ArrowRight, burst)},
		{"internals", "", "i" + strings.Repeat(kb.ArrowRight, burst)},
		{"large-run", fragment(crowd), "ij"},
		{"long-output", fragment(chatter), "i" + kb.End},
	} {
		b.Run(scene.name, func(b *testing.B) {
			p := newTab(b).prepare(watchPaint).visit("en/play/" + scene.fragment)
			p.press(scene.keys)
			var painted, work []float64
			for b.Loop() {
				for i := range bursts {
					x, y := p.find([]string{".dock .back", ".dock .step"}[i%2]).point(0.5)
					for click := range burst {
						// People click at most ten times a second, and not in time with the display.
						time.Sleep(100*time.Millisecond + time.Duration(i+click*bursts)*time.Second/(60*burst*bursts))
						p.do(chromedp.MouseClickXY(x, y))
						t := eval[timing](p, "timing")
						painted, work = append(painted, t.Painted-t.Clicked), append(work, t.Painted-t.Clicked-t.Waited)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for _, percent := range []int{50, 99} {
				b.ReportMetric(percentile(painted, percent), fmt.Sprintf("painted-p%d-ms", percent))
				b.ReportMetric(percentile(work, percent), fmt.Sprintf("work-p%d-ms", percent))
			}
		})
	}
}

// BenchmarkFirstStep clicks Step as soon as the page can take a click, with an empty cache and then a full one.
func BenchmarkFirstStep(b *testing.B) {
	var first, second []float64
	for b.Loop() {
		for range 5 {
			p := newTab(b).prepare(watchPaint).prepare(`addEventListener("DOMContentLoaded", () => document.querySelector(".dock .step")?.click())`)
			first = append(first, eval[timing](p.arrive("en/play/"), "timing").Painted)
			second = append(second, eval[timing](p.arrive("en/play/"), "timing").Painted)
			if err := chromedp.Cancel(p.ctx); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(first, 50), "first-visit-ms")
	b.ReportMetric(percentile(second, 50), "second-visit-ms")
}
