package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// holds checks the editor's text, and that the coloured copy, which is what the user sees, agrees.
func (p *tab) holds(source string) {
	p.Helper()
	expect(p, "program", p.find("textarea").value(), source)
	expect(p, "coloured copy", eval[string](p, `$$(".lines .line").map((e) => e.textContent).join("\n")`), source)
}

func TestTyping(t *testing.T) {
	p := playground(t, fourWays)
	p.editor().fill("if (true) {")
	// The digits and letters are also the playground's keys.
	p.press(kb.Enter + `System.out.println(1 + 2 + "st");` + kb.Enter + "}")
	p.holds("if (true) {\n    System.out.println(1 + 2 + \"st\");\n    }")
	p.shows(".lines .keyword", "if", "true")
	p.shows(".lines .string", `"st"`)
	p.press(kb.Escape + kb.End)
	expect(p, "output", p.stdout(), "3st\n")
}

func TestEditorFollowsTheCaret(t *testing.T) {
	p := playground(t, "")
	shown := func(line string) bool {
		return ask[bool](p.find(".lines > "+line), `((r) => document.elementFromPoint(r.x + 5, r.y + r.height / 2) === e)(e.getBoundingClientRect())`)
	}
	p.write(strings.Repeat("int n;\n", 60) + "//" + strings.Repeat("long ", 60))
	p.press(kb.Enter + kb.Enter)
	expect(p, "a new line is on screen", shown(":last-child"), true)
	p.follow(fragment(strings.Repeat("\n", 100) + fourWays))
	expect(p, "the start of another program is on screen", shown(":first-child"), true)
}

// Text that an input method commits arrives as an input event for each line, all at once.
func TestBurstOfEdits(t *testing.T) {
	const lines = 100
	source := "int n = 0;\n" + strings.Repeat("n += 1;\n", lines) + "System.out.println(n);"
	p := playground(t, "")
	eval[bool](p, `((post) => !!(Worker.prototype.postMessage = function (request) { window.requests = (window.requests ?? 0) + 1; post.call(this, request); }))(Worker.prototype.postMessage)`)
	p.write(source)
	expect(p, "the engine is asked for far fewer texts than there were", eval[int](p, "requests") < lines/2, true)
	p.holds(source)
	expect(p, "coloured numbers", len(p.texts(".lines .literal")), lines+1)
	p.prints("100\n")
}

func TestUndo(t *testing.T) {
	p := playground(t, printing("a"))
	p.write(printing("b"))
	p.press(kb.Enter)
	p.press("zz", kb.ModifierCtrl)
	p.holds(printing("a"))
	p.press("z", kb.ModifierCtrl, kb.ModifierShift)
	p.prints("b\n")
	p.button(english["undo"]).click()
	p.prints("a\n")
}

func TestInputMethods(t *testing.T) {
	// Each word is the stages of its composition. The last is committed.
	for language, words := range map[string][][]string{
		"zh": {{"x", "xian", "xian'cheng", "线程"}, {"c", "chi", "池"}},
		"ko": {{"ㅅ", "스", "슬", "스"}, {"레", "렏", "레"}, {"드", "드"}},
	} {
		t.Run(language, func(t *testing.T) {
			p := newTab(t).visit(language + "/play/" + fragment(printing("")))
			p.find("textarea").click()
			p.press(kb.End + strings.Repeat(kb.ArrowLeft, 3))
			typed, committed := "", []string(nil)
			for _, stages := range words {
				for _, stage := range stages[:len(stages)-1] {
					caret := int64(len([]rune(stage)))
					call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: stage, SelectionStart: caret, SelectionEnd: caret})
					p.await(`$(".widget").ariaBusy === "false"`)
					p.holds(printing(typed + stage))
				}
				committed = append(committed, printing(typed))
				p.insert(stages[len(stages)-1])
				typed += stages[len(stages)-1]
				p.settle().holds(printing(typed))
			}
			p.press("z", kb.ModifierCtrl)
			if undone := p.find("textarea").value(); !slices.Contains(committed, undone) {
				t.Fatalf("undo stops inside a composition: %s", undone)
			}
			p.press("y", kb.ModifierCtrl)
			p.prints(typed + "\n")
		})
	}
}

func TestRefusedProgram(t *testing.T) {
	const mistaken = "int count = 1;\nString 名 = \"😀\"; System.out.println(cuont);"
	p := playground(t, fourWays)
	p.showInternals()
	for _, bring := range []func(){func() { p.write(mistaken) }, func() { p.follow(fragment(mistaken)) }} {
		p.follow(fragment(fourWays))
		p.prints(fourWaysOutput)
		bring()
		p.sentence().says(english["problem"], "cuont", "count")
		p.shows(".mark.error[data-key='2'] .wrong", "cuont")
		p.shows(".chip, .worker, .bit, .printed, .lane, .thread-row, .count")
		expect(p, "Step is disabled", ask[string](p.button("Step"), "e.ariaDisabled"), "true")
	}
	p.button(english.Format("problem.where", "2", "36")).click()
	p.press(strings.Repeat(kb.Delete, 3) + "cou")
	p.prints("1\n")
}

func TestForm(t *testing.T) {
	p := playground(t, fourWays)
	p.button(english["parameters"]).click()
	p.find("[data-command='set capacity']").fill("3")
	p.press(kb.Enter)
	p.region("Queue").says("0/3")
	p.prints("done 1\ndone 2\ndone 3\ndone 4\n")

	p.find("[data-command='set corePoolSize']").fill("3")
	p.press(kb.Tab)
	p.toEnd()
	p.region("Output").says("IllegalArgumentException")

	p.button(english["undo"]).click()
	p.button(english["undo"]).click()
	p.holds(fourWays)
	expect(p, "capacity after undo", p.find("[data-command='set capacity']").value(), "1")

	p.find("[data-command='set handler']").choose("DiscardPolicy")
	p.reload()
	p.prints("done 1\ndone 3\ndone 2\n")
}

func TestExamples(t *testing.T) {
	p := newTab(t).visit("en/play/")
	p.write(printing("mine"))
	for i := range eval[int](p, `$$("#examples a").length`) {
		p.openExample(i)
		p.toEnd()
		p.find(".ending").says()
		p.region("Workers").says("core")
	}

	p.openExample(0)
	p.toEnd()
	p.openExample(0)
	expect(p, "position in an example that is opened again", p.position(), 0)

	p.button(english["examples"]).click()
	p.find(".draft .open").click()
	p.prints("mine\n")
}

func (p *tab) openExample(index int) {
	p.Helper()
	p.button(english["examples"]).click()
	link := element{p, p.object(script(`$$("#examples a")[%s]`, index)), "example"}
	source := ask[string](link, `decodeURIComponent(e.hash.slice("#code=".length))`)
	link.poke()
	p.await(script(`$("textarea").value === %s`, source))
	p.settle()
}

func TestBrowserBackReturnsToTheDraft(t *testing.T) {
	p := newTab(t).visit("en/play/")
	p.write(printing("mine"))
	p.openExample(1)
	eval[bool](p, `new Promise((done) => { addEventListener("hashchange", () => done(true)); history.back(); })`)
	p.settle().holds(printing("mine"))
}

func TestDraftSurvivesReload(t *testing.T) {
	p := playground(t, fourWays)
	p.named("combobox", english["jdk"]).choose("JDK 8")
	p.editor().fill("not Java yet")
	p.do(chromedp.Reload())
	p.settle().holds("not Java yet")
	expect(p, "JDK", p.find(".jdk").value(), "8")
	p.visit("ko/play/").holds("not Java yet")
}

func TestTwoTabsKeepTheirOwnDrafts(t *testing.T) {
	first := newTab(t).visit("en/play/")
	first.write(printing("shared"))
	second := first.sibling()
	second.visit("blog.html").await(`localStorage.length > 0`)
	second.visit("en/play/").holds(printing("shared"))

	second.write(printing("second"))
	first.await(`Object.values(localStorage).some((draft) => draft.includes("second"))`)
	first.write(printing("first"))
	first.reload()
	second.reload()
	first.holds(printing("first"))
	second.holds(printing("second"))
}

func TestWithoutStorage(t *testing.T) {
	for name, denial := range map[string]string{
		"denied": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } })`,
		"full":   `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t).prepare(denial).visit("en/play/")
			p.showInternals()
			p.write(printing("unsaved"))
			p.shows(".unsaved", english["draft.unsaved"])
			p.prints("unsaved\n")
			p.visit(p.share("link")).holds(printing("unsaved"))
		})
	}
}
