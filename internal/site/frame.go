package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"time"

	"poolscope/internal/java/syntax"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/internal/widget"
	"poolscope/pool/sim"
)

// widgetSpec is a lesson's "widget" block. docs/lessons.md describes it.
type widgetSpec struct {
	ID      string `yaml:"id"`
	Program string `yaml:"program"`
	Panels  string `yaml:"panels"`
	JDK     int    `yaml:"jdk"`
	By      string `yaml:"by"`
	At      string `yaml:"at"`
}

var lessonPanels = []string{"ctl", "program", "parameters", "buttons", "output"}

// frame is a widget's first frame, drawn when the site is built so that it shows before the engine loads.
type frame struct {
	*page
	ID, Source, Link, Size string
	JDK                    int
	X                      any
	panels                 []string
	drawn                  map[string]string
	run                    *timeline.Run
}

// recordingTime bounds the search for a moment in a program that never ends.
const recordingTime = 10 * time.Second

func (p *page) newFrame(spec widgetSpec, source string) (*frame, error) {
	f := &frame{
		page: p, ID: spec.ID, Source: strings.TrimRight(strings.ReplaceAll(source, "\r\n", "\n"), "\n"), panels: strings.Fields(spec.Panels),
		JDK: cmp.Or(spec.JDK, timeline.DefaultJDK), Size: cmp.Or(spec.By, string(timeline.ByEvent)), drawn: map[string]string{},
	}
	if !slices.Contains(timeline.JDKs, f.JDK) || !timeline.Size(f.Size).Valid() {
		return nil, fmt.Errorf("jdk must be one of %v, and by one of event, line and action", timeline.JDKs)
	}
	w := widget.New(p.catalog, "code", "marks", "form", "departures", "sentence", "pools", "ctl",
		"callers", "routes", "queue", "workers", "outcomes", "output", "progress")
	deadline := time.Now().Add(recordingTime)
	do := func(command, text string) map[string]any {
		reply := w.Do(widget.Request{Command: command, Text: text}, func() bool { return time.Now().Before(deadline) })
		for name, html := range reply.Panels {
			f.drawn[name] = html
		}
		return reply.Facts
	}
	do("size "+f.Size, "")
	do("load "+strconv.Itoa(f.JDK), f.Source)
	var err error
	if f.run, err = w.Run(); err != nil {
		if mistake, located := errors.AsType[*syntax.Error](err); located {
			return nil, fmt.Errorf("%s:%d:%d: %s", spec.Program, mistake.Line, mistake.Column, view.Text(view.Reason(p.catalogs["en"], err)...))
		}
		return nil, err
	}
	stop, err := f.stopAt(cmp.Or(spec.At, "0"))
	if err != nil {
		return nil, err
	}
	f.X = do("goto "+strconv.Itoa(stop), "")["x"]
	f.Link, _ = do("link", "")["link"].(string)
	return f, nil
}

// stopAt finds how many presses of Step lead to a moment: a number, "end", or such as "task-3-queued".
// A lesson that names a moment which never comes does not build.
func (f *frame) stopAt(moment string) (int, error) {
	size := timeline.Size(f.Size)
	last := f.run.Count(f.run.Len(), size)
	if stop, err := strconv.Atoi(moment); err == nil && stop >= 0 && stop <= last {
		return stop, nil
	} else if moment == "end" {
		return last, nil
	}
	if words := strings.Split(moment, "-"); len(words) == 3 && words[0] == "task" {
		task, _ := strconv.Atoi(words[1])
		for _, entry := range f.run.Story(sim.Label(task), f.run.Len()) {
			if entry.Value.Place.String() == words[2] {
				return f.run.Count(int(entry.At), size), nil
			}
		}
	}
	return 0, fmt.Errorf("the run of widget %q has no moment %q", f.ID, moment)
}

// Has reports whether the widget has one of the optional panels.
func (f *frame) Has(panel string) bool { return slices.Contains(f.panels, panel) }

// Panel returns what the view drew, in which all text is already escaped.
func (f *frame) Panel(name string) template.HTML { return template.HTML(f.drawn[name]) }

// Class chooses the layout.
func (f *frame) Class() string {
	if f.Kind == "play" || f.Kind == "embed" {
		return "fills"
	}
	return "inline"
}

// Playground is the address of the playground with this run, or "" in the playground itself.
func (f *frame) Playground() string {
	if f.Kind == "play" {
		return ""
	}
	return f.Root + f.Language + "/play/#r=" + f.Link
}
