package browsertest

import (
	"encoding/json"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

// element is a thing on a page, with the words that it was found by.
type element struct {
	*tab
	id   runtime.RemoteObjectID
	name string
}

func (p *tab) object(expression string) runtime.RemoteObjectID {
	p.Helper()
	result := call(p, runtime.Evaluate, runtime.EvaluateParams{Expression: p.scoped(expression)})
	if result.ExceptionDetails != nil || result.Result.ObjectID == "" {
		p.Fatal("not on the page:", expression)
	}
	return result.Result.ObjectID
}

// named finds an element as a screen reader does. One that is hidden is not found.
func (p *tab) named(role, name string) element {
	p.Helper()
	for _, node := range call(p, accessibility.QueryAXTree, accessibility.QueryAXTreeParams{ObjectID: p.object("scope"), Role: role, AccessibleName: name}).Nodes {
		if !node.Ignored {
			return element{p, call(p, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.BackendDOMNodeID}).Object.ObjectID, name}
		}
	}
	p.Fatalf("no %s is named %q", role, name)
	return element{}
}

func (p *tab) button(name string) element {
	p.Helper()
	return p.named("button", name)
}

func (p *tab) region(name string) element {
	p.Helper()
	return p.named("region", name)
}

func (p *tab) find(selector string) element {
	p.Helper()
	return element{p, p.object(script("$(%s)", selector)), selector}
}

// texts returns the text of each match that can be seen.
func (p *tab) texts(selector string) []string {
	p.Helper()
	return eval[[]string](p, script("$$(%s).filter((e) => e.checkVisibility({ visibilityProperty: true })).map((e) => e.textContent)", selector))
}

// shows checks the text of every match that can be seen.
func (p *tab) shows(selector string, want ...string) {
	p.Helper()
	expect(p, selector, p.texts(selector), append([]string{}, want...))
}

func expect[T any](p *tab, what string, got, want T) {
	p.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		p.Fatalf("%s (-want +got):\n%s", what, difference)
	}
}

// ask awaits an expression about the element, which it knows as e.
func ask[T any](e element, expression string) (answer T) {
	e.Helper()
	result := call(e.tab, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		FunctionDeclaration: "async function (e = this) { return " + expression + " }", ObjectID: e.id, ReturnByValue: new(true), AwaitPromise: new(true),
	})
	if result.ExceptionDetails != nil {
		e.Fatal(&chromedp.ExceptionError{ExceptionDetails: result.ExceptionDetails})
	}
	if err := json.Unmarshal(result.Result.Value, &answer); err != nil {
		e.Fatal(err)
	}
	return answer
}

// says checks that the element can be seen and has each of some phrases in it.
func (e element) says(phrases ...string) {
	e.Helper()
	text := ask[string](e, `e.checkVisibility({ visibilityProperty: true }) ? e.innerText : "(hidden)"`)
	for _, phrase := range phrases {
		if !strings.Contains(text, strings.ReplaceAll(phrase, "`", "")) {
			e.Fatalf("%s does not say %q:\n%s", e.name, phrase, text)
		}
	}
}

func (e element) value() string { return ask[string](e, "e.value") }

// point brings the element to rest on screen and returns a place on it, a fraction of the way across.
func (e element) point(across float64) (x, y float64) {
	e.Helper()
	ask[bool](e, script(`Promise.allSettled(e.getAnimations().map((a) => a.finished)).then(() => {
		const { x, y, width, height } = e.getBoundingClientRect();
		if (!e.contains(e.ownerDocument.elementFromPoint(x + %s * width, y + height / 2))) e.scrollIntoView({ block: "center", behavior: "instant" });
		return true;
	})`, across))
	quads := call(e.tab, dom.GetContentQuads, dom.GetContentQuadsParams{ObjectID: e.id}).Quads
	if len(quads) == 0 {
		e.Fatal(e.name, "is hidden")
	}
	q := quads[0]
	return q[0] + across*(q[2]-q[0]), (q[1] + q[5]) / 2
}

// poke clicks without waiting for the result.
func (e element) poke() {
	e.Helper()
	e.do(chromedp.MouseClickXY(e.point(0.5)))
}

func (e element) click() {
	e.Helper()
	e.poke()
	e.settle()
}

func (e element) clickAt(across float64) {
	e.Helper()
	e.do(chromedp.MouseClickXY(e.point(across)))
	e.settle()
}

// drag moves the mouse across the element with its button down.
func (e element) drag(from, to float64) {
	e.Helper()
	start, y := e.point(from)
	end, _ := e.point(to)
	e.do(chromedp.DragAndDropXY(start, y, end, y, 8))
	e.settle()
}

// fill replaces a field's text, without waiting for the result.
func (e element) fill(text string) {
	e.Helper()
	ask[bool](e, "(e.focus(), true)")
	e.strike("a", kb.ModifierCtrl)
	e.insert(text)
}

// choose picks an option of a select with the arrow keys.
func (e element) choose(option string) {
	e.Helper()
	ask[bool](e, "(e.focus(), true)")
	for steps := ask[int](e, script("[...e.options].findIndex((o) => o.text === %s) - e.selectedIndex", option)); steps != 0; {
		if steps > 0 {
			e.press(kb.ArrowDown)
			steps--
		} else {
			e.press(kb.ArrowUp)
			steps++
		}
	}
	expect(e.tab, e.name, ask[string](e, "(e.blur(), e.selectedOptions[0].text)"), option)
}
