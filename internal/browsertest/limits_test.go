package browsertest

import (
	"sort"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"poolscope/internal/java"
	"poolscope/internal/java/syntax"
)

func TestProgramsThatNeverEnd(t *testing.T) {
	p := playground(t, "Executors.newFixedThreadPool(2).execute(() -> {});")
	p.toEnd()
	p.sentence().says(english.Format("ending.idle", "1"))

	p.follow(fragment(`ExecutorService pool = Executors.newFixedThreadPool(1);
		pool.submit(() -> pool.submit(() -> 1).get()).get();`))
	p.toEnd()
	p.sentence().says(english["ending.deadlock"], "waits for task 2, which is in the queue")
}

func TestEndlessLoopCanBeStopped(t *testing.T) {
	p := playground(t, "for (long i = 0; ; i++) Long.toString(i);")
	p.strike(kb.End)
	p.await(`$(".busy")`)
	p.await(script(`$(".progress").textContent !== %s`, p.texts(".progress")[0]))
	p.button(english["stop"]).click()
	p.shows(".stop, .ending")

	p.strike(kb.End)
	p.await(`$(".busy")`)
	p.write(printing("free"))
	p.prints("free\n")
}

// A worker's stack is far smaller than Go's own, so only a browser can show that the limit of nesting is low enough.
func TestDeepestNesting(t *testing.T) {
	page := newTab(t).visit("en/play/")
	for name, parts := range map[string][5]string{
		"parentheses": {"int n = ", "(", "1", ")", ";"},
		"arguments":   {"int n = ", "Math.abs(", "1", ")", ";"},
		"conditions":  {"int m = 0; int n = ", "m > 0 ? 0 : ", "1", "", ";"},
		"chain":       {`int n = "a"`, ".trim()", ".length()", "", ";"},
		"blocks":      {"int n = 0;", "if (n == 0) try {", "n = 1;", "} finally {}", ""},
		"lambdas":     {"int n = ", "Optional.of(1).orElseGet(() -> ", "1", ")", ";"},
		"classes":     {"int n = ", "new Object() { int get() { return ", "1", "; } }.get()", ";"},
		"types":       {"int n = 1 + new ArrayList<", "List<", "String", ">", ">().size();"},
	} {
		t.Run(name, func(t *testing.T) {
			nested := func(depth int) string {
				return parts[0] + strings.Repeat(parts[1], depth) + parts[2] + strings.Repeat(parts[3], depth) + parts[4] + "System.out.println(n);"
			}
			refused := sort.Search(4*syntax.MaxNesting, func(depth int) bool {
				_, err := java.Compile([]java.File{{Name: "Main.java", Text: nested(depth)}}, 25)
				return err != nil
			})
			p := page.during(t)
			p.follow(fragment(nested(refused - 1)))
			p.prints("1\n")
			p.follow(fragment(nested(20 * refused)))
			p.sentence().says(english.Format("java.too_deep", "200"))
		})
	}
}

func TestStackOverflow(t *testing.T) {
	p := playground(t, `static int down(int n) { return down(n + 1) + 1; }
		record Job(int rank) implements Comparable<Job> {
			public int compareTo(Job other) {
				new PriorityBlockingQueue<>(List.of(this)).add(other);
				return 0;
			}
		}
		void main() {
			List<Object> ring = new ArrayList<>();
			ring.add(List.of(ring));
			for (Runnable endless : List.<Runnable>of(() -> down(0), ring::hashCode, ring::toString, () -> new Job(1).compareTo(new Job(2)))) {
				try { endless.run(); } catch (StackOverflowError e) { System.out.println("overflow"); }
			}
		}`)
	p.showInternals()
	p.prints(strings.Repeat("overflow\n", 4))

	p.follow(fragment("void main() { main(); }"))
	p.toEnd()
	p.region("Output").says(`Exception in thread "main" java.lang.StackOverflowError`)
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `</textarea>'><img src=x onerror=alert(1)>&amp;`
	const source = `String text = "` + markup + `";
		ExecutorService pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), job -> new Thread(job, '"' + text));
		pool.execute(() -> { System.out.println(text); throw new Error(text); });`
	p := playground(t, "")
	p.write(source)
	p.showInternals()
	p.press("2")
	eval[bool](p, `(new MutationObserver(() => (window.image ||= !!$("main img, #examples img"))).observe(document.body, { childList: true, subtree: true }), true)`)
	p.stepUntil(".ending")
	p.holds(source)
	expect(p, "output", p.stdout(), markup+"\n")
	p.region("Output").says(`Exception in thread ""` + markup)
	p.button(english["examples"]).click()
	p.find(".draft").says("<img")
	p.press(kb.Escape)
	p.write(`int n = "` + markup + `" <img;`)
	expect(p, "an image was made", eval[bool](p, "window.image"), false)
}
