package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"poolscope/internal/locale"
)

const lesson = "/lessons/task-way/"

func (p *tab) widget(id string) *tab { return p.in(script("document.getElementById(%s)", id)) }

func inEachLanguage(t *testing.T, test func(p *tab, language string, words locale.Catalog)) {
	for _, language := range locale.Languages() {
		t.Run(language, func(t *testing.T) { test(newTab(t), language, locale.Load(language)) })
	}
}

func TestLesson(t *testing.T) {
	inEachLanguage(t, func(p *tab, language string, words locale.Catalog) {
		call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		p.arrive(language + lesson)
		p.widget("way").sentence().says(words["start"])
		p.widget("overtake").shows(".queue .chip", "3", "4")
		p.shows(".question .why")
		p.find(".question .right").poke()
		expect(p, "answers on show", len(p.texts(".question .why")), 1)
		withoutScripts := p.picture()

		call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: false})
		p.visit(language + lesson)
		expect(p, "live frames against the first ones", p.picture(), withoutScripts)

		way, idle := p.widget("way"), p.widget("idle")
		way.button(words["step"]).click()
		first := way.position()
		p.press(kb.ArrowRight)
		if first == 0 || way.position() <= first || idle.position() != 0 {
			p.Fatalf("a click and a key moved one widget to %d and %d, and another to %d", first, way.position(), idle.position())
		}
		p.find("li:last-child > a[data-drive=way]").click()
		way.shows(".outcome.rejected .chip", "6")
		p.find("a[data-drive=way]").click()
		way.shows(".chip", "1")
	})
}

func TestNothingIsLostWhileTheEngineLoads(t *testing.T) {
	p := newTab(t)
	release := p.holdEngine(t)
	p.arrive("en" + lesson)
	way, overtake, idle := p.widget("way"), p.widget("overtake"), p.widget("idle")
	eval[bool](way, `(new MutationObserver(() => (window.blank ||= !$(".bit"))).observe(scope, { childList: true, subtree: true }), true)`)
	way.button("action").poke()
	way.button("Step").poke()
	way.button("Step").poke()
	overtake.button("Play").poke()
	idle.editor().fill(printing("early"))
	release()

	overtake.await(`$(".printed")`)
	expect(p, "position after two early clicks", way.settle().position(), 2)
	expect(p, "the first frame went blank", eval[bool](p, "window.blank"), false)
	idle.holds(printing("early"))
}

func TestAnotherProgramIsNotShownWhileTheEngineLoads(t *testing.T) {
	p := newTab(t)
	release := p.holdEngine(t)
	p.arrive("en/play/" + fragment(fourWays))
	p.shows(".engine-loading", english["engine.loading"])
	p.shows(".sentence, .bit, .count")
	release()
	p.settle().prints(fourWaysOutput)
}

func TestEngineThatDoesNotLoad(t *testing.T) {
	p := newTab(t)
	p.lose("engine.wasm")
	p.visit("en/play/" + fragment(fourWays))
	p.shows(".engine-lost", english["engine.lost"])
	p.lose("")
	p.button("Reset").click()
	p.shows(".engine-lost")
	p.prints(fourWaysOutput)
	if complaints := strings.Join(p.takeComplaints(), "\n"); !strings.Contains(complaints, "console.error") {
		t.Errorf("the console does not give the cause:\n%s", complaints)
	}
}

func TestFromTheRootToALesson(t *testing.T) {
	p := newTab(t)
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: "fr,ko-KR,en"})
	p.visit("blog.html")
	p.do(chromedp.Navigate(p.address))
	p.do(chromedp.WaitVisible(chromedp.CSS(".calls")))
	p.navigate(p.named("link", locale.Load("ko")["course.begin"]).poke)
	expect(p, "address", eval[string](p, "location.href"), p.address+"ko"+lesson)
}

func TestSmallScreen(t *testing.T) {
	inEachLanguage(t, func(p *tab, language string, words locale.Catalog) {
		p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
		for _, address := range []string{"/", lesson, "/interview/", "/glossary/", "/embed/", "/play/"} {
			p.arrive(language + address)
			expect(p, "width of "+address, eval[int](p, "document.documentElement.scrollWidth"), 360)
		}
		step := p.settle().button(words["step"])
		for more := true; more; more = ask[bool](step, `e.ariaDisabled === "false"`) {
			p.do(chromedp.TapXY(step.point(0.5)))
			p.settle()
			covered := eval[[]string](p, `[".sentence", ".ctl", ".queue", ".workers", ".outcomes", ".step"].filter((part) => {
				const { top, bottom, left, right } = $(part).getBoundingClientRect();
				return top < 0 || left < 0 || right > 360 || bottom > (part === ".step" ? 640 : $(".dock").getBoundingClientRect().top + 1);
			})`)
			expect(p, "off screen at "+p.texts(".count")[0], covered, []string{})
		}
		p.button(words["output"]).click()
		p.region(words["output"]).says("no room")
	})
}
