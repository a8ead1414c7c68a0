package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"poolscope/internal/locale"
)

// stepEveryWidget returns what is wrong with a page's widgets. There are too many steps for the real mouse,
// and a run that is long or endless is stepped for a while and then scrubbed.
const stepEveryWidget = `Promise.all($$(".widget").map(async (widget) => {
	const [step, scrubber, sentence] = [".dock .step", ".scrubber", ".sentence"].map((part) => widget.querySelector(part));
	const answer = () => new Promise((done) => new MutationObserver((_, observer) => {
		if (widget.ariaBusy === "false") done(observer.disconnect());
	}).observe(widget, { attributeFilter: ["aria-busy"] }));
	for (let steps = 0; steps <= 150; steps++) {
		const from = widget.dataset.position;
		if (sentence.querySelector(".problem, .notice") || !sentence.textContent) return widget.id + ": " + sentence.textContent;
		if (step.ariaDisabled === "true") return sentence.querySelector(".ending") ? [] : widget.id + " ends unexplained";
		if (steps < 149) {
			step.click();
		} else {
			scrubber.value = 1;
			scrubber.dispatchEvent(new Event("input"));
		}
		await answer();
		if (steps < 149 && widget.dataset.position === from) return widget.id + " is stuck at " + from;
	}
	return [];
})).then((faults) => faults.flat())`

func (p *tab) emulateMedia(media string, features ...*emulation.MediaFeature) *tab {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features})
	return p
}

func (p *tab) still() *tab {
	return p.emulateMedia("", &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "reduce"})
}

func TestEveryLesson(t *testing.T) {
	inEachLanguage(t, func(home *tab, language string, _ locale.Catalog) {
		home.still().do(chromedp.EmulateViewport(360, 640))
		lessons := eval[[]string](home.arrive(language+"/"), `$$(".lessons a").map((a) => a.href)`)
		if len(lessons) == 0 {
			home.Fatal("the home page lists no lessons")
		}
		for _, address := range lessons {
			p := home.visit(address)
			expect(p, "goals that are met on arrival at "+address, p.texts(".goal.met"), []string{})
			expect(p, "faults in "+address, eval[[]string](p, stepEveryWidget), []string{})
			expect(p, "width of "+address, eval[int](p, "document.documentElement.scrollWidth"), 360)
		}
	})
}

func TestHomePlaysByItself(t *testing.T) {
	p := newTab(t).arrive("en/")
	p.await(`$(".playing .chip")`)
	expect(p, "the picture is on the first screen", ask[bool](p.region("Workers"), "e.getBoundingClientRect().bottom <= innerHeight"), true)
	p.button("Pause").click()
	p.still().visit("en/").shows(".playing")
}

func TestSearch(t *testing.T) {
	inEachLanguage(t, func(p *tab, language string, words locale.Catalog) {
		p.visit(language + lesson)
		title, heading := p.texts("h1")[0], p.texts("main > h2")[1]
		p.arrive(language + "/glossary/").button(words["search"]).poke()
		p.insert("no such wxrd")
		p.await(script(`$(".results").textContent === %s`, words["search.none"]))

		// Enter comes at once, perhaps before the index has.
		p.arrive(language + "/glossary/").strike("/")
		p.insert(strings.ToUpper(heading))
		p.navigate(func() { p.strike(kb.Enter) })
		p.shows("h1", title)
		p.shows(":target", heading)
	})
}

func TestChangingLanguageKeepsThePlace(t *testing.T) {
	p := newTab(t).still().visit("en" + lesson)
	const headingsPassed = `$$("main > h2").filter((h) => h.getBoundingClientRect().top < innerHeight / 3).length`
	eval[bool](p, `($$("main > h2")[2].scrollIntoView(), true)`)
	p.navigate(p.find(".top .languages [hreflang=ko]").poke)
	p.await(headingsPassed + " === 3")
}

func TestInterviewPage(t *testing.T) {
	p := newTab(t).arrive("en/interview/")
	const answer = ".interview details > p:first-of-type"
	questions := len(p.texts(".interview .ask"))
	p.shows(answer)
	expect(p, "answers on paper", len(p.emulateMedia("print").texts(answer)), questions)
	for _, want := range []int{questions, 0} {
		p.emulateMedia("").button(english["interview.reveal"]).poke()
		expect(p, "answers after showing or hiding all", len(p.texts(answer)), want)
	}
	p.find(".interview:has(.its-run) summary").poke()
	expect(p, "answers after one click", len(p.texts(answer)), 1)

	p.navigate(p.named("link", english["interview.run"]).poke)
	if p.shows(".sentence .notice, .problem"); p.position() == 0 {
		t.Error("the answer's run opens at its start")
	}
}

func TestGlossaryLeadsToLessons(t *testing.T) {
	p := newTab(t).arrive("zh/glossary/")
	titles := p.texts(".terms a")
	p.navigate(p.find(".terms a").poke)
	p.shows("h1", titles[0])
}

func TestBits(t *testing.T) {
	p := newTab(t)
	release := p.holdEngine(t)
	p.arrive(ownCourse + "en/lessons/bits/")
	flip := func(bit int, from string) { p.button(english.Format("ctl.bit", fmt.Sprint(bit), from)).poke() }
	flip(0, "0")
	flip(2, "0")
	release()
	p.await(`$(".goal.met")`)
	p.region("ctl").says("0xE0000005")

	flip(31, "1")
	p.await(`$(".state.current").textContent === "TERMINATED"`)
	expect(p, "focus", eval[string](p, "document.activeElement.ariaLabel"), english.Format("ctl.bit", "31", "0"))
}
