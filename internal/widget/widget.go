// Package widget is one Poolscope on a page: commands go in, and the panels that changed come out.
// The browser engine and the site builder both drive it, so a prerendered frame is the live one.
package widget

import (
	"fmt"
	"strings"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
)

// Request is a command, such as "size line", and the text that it works on, such as a program.
type Request struct{ Command, Text string }

// Reply is what the page needs to catch up.
type Reply struct {
	// Panels holds the HTML of each shown panel that has changed.
	Panels map[string]string
	// Facts holds strings, numbers and booleans for the page's own controls.
	Facts map[string]any
	// Unfinished asks for the command "continue" once the page has had its turn.
	Unfinished bool
}

// Widget holds a program, its run and how the user is looking at it.
type Widget struct {
	catalog   locale.Catalog
	source    string
	lines     []string
	jdk       int
	run       *timeline.Run
	problem   error
	notice    string
	viewpoint view.Viewpoint
	bits      *loneCtl
	// goals is nil until the page has said which to watch.
	goals []timeline.Condition

	// journey is a move that needs more of the run than is recorded.
	journey func() (arrived bool)
	// readAhead is how many more turns may be spent recording beyond the user.
	readAhead int
	// quiet counts the turns since the last reply that drew.
	quiet int
	more  func() bool

	shown []string
	sent  map[string]string
	// drawnFrom holds what each costly panel was last drawn from.
	drawnFrom map[string]any
	facts     map[string]any
}

// New returns a widget with no program that shows the named panels.
func New(catalog locale.Catalog, panels ...string) *Widget {
	return &Widget{
		catalog: catalog, jdk: timeline.DefaultJDK, shown: panels,
		viewpoint: view.Viewpoint{Size: timeline.ByEvent, Pool: timeline.NoPool},
		sent:      map[string]string{}, drawnFrom: map[string]any{},
	}
}

// Run returns the run, or nil and the reason that there is none.
func (w *Widget) Run() (*timeline.Run, error) { return w.run, w.problem }

// Do carries out a request. Long work asks more from time to time whether it may go on.
func (w *Widget) Do(request Request, more func() bool) (reply Reply) {
	w.more, w.facts = more, map[string]any{}
	defer func() {
		// A fault of ours must cost the user a message, not the engine and every widget that shares it.
		if fault := recover(); fault != nil {
			w.run, w.problem, w.journey = nil, fmt.Errorf("%v", fault), nil
			reply = w.reply()
		}
	}()
	name, argument, _ := strings.Cut(request.Command, " ")
	if name == "peek" {
		return w.peek(argument)
	} else if name != "continue" {
		w.obey(name, argument, request.Text)
	}
	travelling := w.journey != nil
	if travelling && w.journey() {
		w.journey = nil
	}
	if name == "continue" && (w.journey != nil || !travelling && w.recordAhead()) {
		if w.quiet++; w.quiet < quietTurns {
			return Reply{Unfinished: true}
		}
	}
	w.quiet = 0
	return w.reply()
}

const (
	readAheadTurns = 200
	readAheadSteps = 200_000
	// quietTurns is how many turns of long work pass between two replies that redraw.
	// A frame for every turn would cost more than the turn, and bury the page in replies.
	quietTurns = 25
)

func (w *Widget) wantsToRecord() bool {
	return w.run != nil && w.run.Ending() == nil && w.readAhead > 0 && w.run.Len() < w.recordingTarget()
}

func (w *Widget) recordingTarget() int { return max(readAheadSteps, w.run.Reach()) }

// recordAhead records for one turn and reports whether more is wanted.
func (w *Widget) recordAhead() bool {
	if w.wantsToRecord() {
		w.readAhead--
		w.run.Record(w.recordingTarget(), w.more)
	}
	return w.wantsToRecord()
}

func (w *Widget) scene() *view.Scene { return view.NewScene(w.run, w.lines, w.catalog, w.viewpoint) }

func (w *Widget) reply() Reply {
	reply := Reply{Panels: map[string]string{}, Facts: w.facts, Unfinished: w.journey != nil || w.wantsToRecord()}
	var scene *view.Scene
	if w.run != nil {
		scene = w.scene()
	}
	for _, name := range w.shown {
		if !w.outdated(name) {
			continue
		}
		html := view.HTML(w.draw(name, scene))
		if last, sent := w.sent[name]; !sent || last != html {
			reply.Panels[name], w.sent[name] = html, html
		}
	}
	w.addFacts(scene)
	return reply
}

// outdated reports whether a panel may have changed. Most are cheap enough to draw and compare.
func (w *Widget) outdated(panel string) bool {
	var from any
	switch {
	case panel == "code" || panel == "form":
		from = w.source
	case panel == "lanes" && w.journey != nil:
		// Drawing costs as much as the run is long, which is too much for every turn of a journey.
		return false
	case panel == "lanes" && w.run != nil:
		from = [...]any{w.run, w.run.Revision, w.run.Axis().Horizon}
	default:
		delete(w.drawnFrom, panel)
		return true
	}
	last := w.drawnFrom[panel]
	w.drawnFrom[panel] = from
	return last != from
}

func (w *Widget) draw(panel string, scene *view.Scene) (items []view.Item) {
	switch draw := view.Panels[panel]; {
	case panel == "code":
		return view.Code(w.source)
	case panel == "form":
		return view.Form(w.catalog, w.source)
	case panel == "bits" && w.bits != nil:
		return view.Words{Catalog: w.catalog}.Bits(w.bits.before, w.bits.now)
	case scene != nil && draw != nil:
		items = draw(scene)
	case w.problem != nil && panel == "sentence":
		items, _ = view.Problem(w.catalog, w.lines, w.problem)
	case w.problem != nil && panel == "marks":
		_, items = view.Problem(w.catalog, w.lines, w.problem)
	}
	if panel == "sentence" && w.notice != "" {
		items = append([]view.Item{view.Notice(w.catalog, w.notice)}, items...)
	}
	return items
}

func (w *Widget) addFacts(scene *view.Scene) {
	facts := w.facts
	facts["size"], facts["jdk"], facts["busy"], facts["runs"] = string(w.viewpoint.Size), w.jdk, w.journey != nil, w.run != nil
	if w.goals != nil {
		facts["met"] = w.goalsMet()
	}
	if w.run == nil {
		return
	}
	position := w.run.Position()
	facts["position"], facts["atEnd"], facts["x"] = position, w.run.AtEnd(), w.run.Axis().X(position)
	if p := scene.Shown(); p != nil {
		facts["core"], facts["max"] = p.Core, p.Max
	}
}
