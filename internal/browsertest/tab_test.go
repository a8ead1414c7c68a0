package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience bounds every wait. Only a failing test uses it up.
const patience = 60 * time.Second

// tab is a browser tab. Any console error, page error or failed request in it fails its test.
type tab struct {
	testing.TB
	*host
	ctx context.Context
	// scope is a JavaScript expression for the document or element in which things are looked for.
	scope string
}

// newTab opens a blank tab with a storage of its own.
func newTab(t testing.TB) *tab {
	t.Helper()
	return newHost(t).openTab(t, browser, chromedp.WithNewBrowserContext())
}

// playground opens a program in the English playground.
func playground(t testing.TB, source string) *tab {
	t.Helper()
	return newTab(t).visit("en/play/" + fragment(source))
}

func fragment(source string) string {
	return "#code=" + strings.ReplaceAll(url.QueryEscape(source), "+", "%20")
}

// sibling opens a blank tab that shares this one's storage.
func (p *tab) sibling() *tab { return p.openTab(p.TB, p.ctx) }

// stranger opens a blank tab on the same site, with a storage of its own.
func (p *tab) stranger() *tab { return p.openTab(p.TB, browser, chromedp.WithNewBrowserContext()) }

func (h *host) openTab(t testing.TB, parent context.Context, options ...chromedp.ContextOption) *tab {
	ctx, cancel := chromedp.NewContext(parent, append(options, chromedp.WithListener(h.listen))...)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	p := &tab{t, h, ctx, "document"}
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.do(chromedp.EmulateViewport(1280, 800))
	return p
}

func (h *host) listen(event any) {
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		h.complain("console.%s: %s", e.Type, e.Args[0].Value)
	case *runtime.EventExceptionThrown:
		h.complain("page error: %v", &chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails})
	case *log.EventEntryAdded:
		if e.Entry.Level == log.EntryLevelError {
			h.complain("browser log: %s %s", e.Entry.Text, e.Entry.URL)
		}
	case *network.EventLoadingFailed:
		if !e.Canceled {
			h.complain("failed request: %s", e.ErrorText)
		}
	}
}

// in returns the tab with its attention on a part of the page.
func (p *tab) in(scope string) *tab { return &tab{p.TB, p.host, p.ctx, scope} }

// during returns the tab for use in a subtest.
func (p *tab) during(t testing.TB) *tab { return &tab{t, p.host, p.ctx, p.scope} }

func run[T any](p *tab, action chromedp.Action[T]) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 2*patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

func (p *tab) do(action chromedp.Action[chromedp.Void]) {
	p.Helper()
	run(p, action)
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.Helper()
	return run(p, func(ctx context.Context, t *chromedp.Target) (R, error) { return cdp.Call(ctx, t, command, params) })
}

// script fills the %s of some JavaScript with values as JSON.
func script(format string, values ...any) string {
	literals := make([]any, len(values))
	for i, value := range values {
		literals[i], _ = json.Marshal(value)
	}
	return fmt.Sprintf(format, literals...)
}

// eval awaits an expression, in which $ and $$ select within the tab's scope.
func eval[T any](p *tab, expression string) T {
	p.Helper()
	return run(p, chromedp.Evaluate[T](p.scoped(expression), chromedp.EvalAwaitPromise))
}

func (p *tab) scoped(expression string) string {
	return "((scope, $ = (s) => scope.querySelector(s), $$ = (s) => [...scope.querySelectorAll(s)]) => " + expression + ")(" + p.scope + ")"
}

func (p *tab) await(condition string) {
	p.Helper()
	if !eval[bool](p, fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise((wake) => setTimeout(wake, 4))) if (%s) return true;
		return false;
	})()`, patience.Milliseconds(), condition)) {
		p.Fatalf("this never held: %s\n%s", condition, eval[string](p, "$('.sentence')?.innerText ?? ''"))
	}
}

// settle waits until every widget shows the answer to all that was asked of it, typing included.
func (p *tab) settle() *tab {
	p.Helper()
	p.await(`[...(scope.ownerDocument ?? scope).querySelectorAll(".widget")].every((w) => w.ariaBusy === "false" && !w.matches(".stale"))`)
	return p
}

// arrive loads a page of the site afresh, without waiting for its engine.
func (p *tab) arrive(address string) *tab {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"))
	p.do(chromedp.Navigate(p.address + strings.TrimPrefix(address, p.address)))
	return p
}

func (p *tab) visit(address string) *tab {
	p.Helper()
	return p.arrive(address).settle()
}

func (p *tab) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

// navigate does something that leads to another page, and waits for that page.
func (p *tab) navigate(act func()) {
	p.Helper()
	run(p, chromedp.WaitEvent(page.LoadEventFired, func(page.EventLoadEventFired) bool { return true }, chromedp.Func(func(context.Context, *chromedp.Target) error {
		act()
		return nil
	})))
	p.settle()
}

// follow changes the address's fragment, as a link within the page does.
func (p *tab) follow(fragment string) {
	p.Helper()
	eval[bool](p, script(`location.hash === %[1]s || new Promise((done) => {
		addEventListener("hashchange", () => done(true), { once: true });
		location.hash = %[1]s;
	})`, fragment))
	p.settle()
}

// prepare runs JavaScript before the scripts of each later page.
func (p *tab) prepare(source string) *tab {
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	return p
}

// strike presses keys without waiting for the result. A key whose keydown is prevented types nothing, as on a keyboard.
func (p *tab) strike(keys string, modifiers ...kb.Modifier) {
	p.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		for _, modifier := range modifiers {
			down.Modifiers |= int64(modifier)
		}
		if len(events) == 3 && len(modifiers) == 0 {
			down.Text = events[1].Text
		}
		call(p, input.DispatchKeyEvent, down)
		call(p, input.DispatchKeyEvent, up)
	}
}

func (p *tab) press(keys string, modifiers ...kb.Modifier) {
	p.Helper()
	p.strike(keys, modifiers...)
	p.settle()
}

// insert puts text in at the caret, as pasting does, or as an input method does when it commits.
func (p *tab) insert(text string) {
	p.Helper()
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}
