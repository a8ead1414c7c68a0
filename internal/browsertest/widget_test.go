package browsertest

import (
	"fmt"

	"github.com/chromedp/chromedp/kb"
)

// fourWays gives its four tasks to a core worker, the queue, an extra worker and the rejection handler.
const fourWays = `ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 2, 5, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1));
for (int i = 1; i <= 4; i++) {
    int id = i;
    try {
        pool.submit(() -> { Thread.sleep(1000); System.out.println("done " + id); return id; });
    } catch (RejectedExecutionException e) {
        System.out.println("rejected " + id);
    }
    Thread.sleep(100);
}
pool.shutdown();`

const (
	fourWaysOutput = "rejected 4\ndone 1\ndone 3\ndone 2\n"
	emptyPool      = "ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 2, 5, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1));"
)

func printing(text string) string { return fmt.Sprintf("System.out.println(%q);", text) }

func (p *tab) editor() element {
	p.Helper()
	return p.named("textbox", english["program.edit"])
}

func (p *tab) sentence() element { return p.find(".sentence") }

// position is how many steps of the simulator lie behind.
func (p *tab) position() int {
	return eval[int](p, `Number(($(".widget") ?? scope).dataset.position)`)
}

// picture is all that the widget says about the present step.
func (p *tab) picture() []string {
	return p.texts(".sentence, .ctl, .callers, .queue, .workers, .outcomes, .output, .departures, .progress")
}

func (p *tab) stdout() string {
	return eval[string](p, `$$(".output .row:not(.stderr) .printed").map((e) => e.textContent).join("")`)
}

// prints runs to the end by the playground's key and checks standard output.
func (p *tab) prints(want string) {
	p.Helper()
	p.toEnd()
	expect(p, "output", p.stdout(), want)
}

func (p *tab) toEnd() {
	p.Helper()
	eval[bool](p, "(document.activeElement.blur(), true)")
	p.press(kb.End)
}

// write replaces the program and waits until it has been loaded.
func (p *tab) write(source string) {
	p.Helper()
	p.editor().fill(source)
	p.settle()
}

func (p *tab) showInternals() { p.named("switch", english["inside"]).click() }

func (p *tab) runTo(goal string) {
	p.Helper()
	p.button(english["run-to"]).click()
	p.find(fmt.Sprintf("[data-command='run-to %s']", goal)).click()
}

// stepUntil clicks Step until something matches a selector.
func (p *tab) stepUntil(selector string) {
	p.Helper()
	for step := p.button("Step"); len(p.texts(selector)) == 0; step.click() {
		if ask[bool](step, `e.ariaDisabled === "true"`) {
			p.Fatal("the run ended without", selector)
		}
	}
}

// share returns a field of the Share dialog: "link" or "iframe".
func (p *tab) share(field string) string {
	p.Helper()
	p.button(english["share"]).poke()
	p.await(`$("#share").open`)
	defer p.press(kb.Escape)
	return p.find("#share [name=" + field + "]").value()
}
