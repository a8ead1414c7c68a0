package site

import (
	"cmp"
	"errors"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"poolscope/internal/timeline"
)

// widgetSpec is a lesson's "widget" block. docs/lessons.md describes it.
type widgetSpec struct {
	ID      string   `yaml:"id"`
	Program string   `yaml:"program"`
	Panels  string   `yaml:"panels"`
	JDK     int      `yaml:"jdk"`
	By      string   `yaml:"by"`
	Do      []string `yaml:"do"`
	At      string   `yaml:"at"`
}

var (
	insidePanels = []string{"details", "listing", "threads", "lanes", "movable"}
	lessonPanels = append([]string{"ctl", "program", "parameters", "buttons", "output", "jdk", "run-to"}, insidePanels...)
)

// frame is a widget's first frame, drawn when the site is built so that it shows before the engine loads.
type frame struct {
	*page
	*puppet
	ID, Source, Link, Size string
	JDK                    int
	X                      any
	panels                 []string
	first                  map[string]string
	// again returns another widget in the state of the first frame.
	again func() *puppet
}

func (p *page) newFrame(spec widgetSpec, source string) (*frame, error) {
	f := &frame{
		page: p, ID: spec.ID, Source: strings.TrimRight(strings.ReplaceAll(source, "\r\n", "\n"), "\n"), panels: strings.Fields(spec.Panels),
		JDK: cmp.Or(spec.JDK, timeline.DefaultJDK), Size: cmp.Or(spec.By, string(timeline.ByEvent)), puppet: p.newPuppet(spec.Program),
	}
	if !timeline.Size(f.Size).Valid() {
		return nil, errors.New("by must be event, line or action")
	}
	if err := f.load(f.JDK, f.Source); err != nil {
		return nil, err
	}
	if err := f.play(slices.Concat(spec.Do, []string{"size " + f.Size})); err != nil {
		return nil, err
	}
	if spec.At != "" {
		if _, err := f.goTo(spec.At); err != nil {
			return nil, err
		}
	}
	shown := []string{"code", "marks", "form", "departures", "sentence", "pools", "ctl", "callers", "routes", "queue", "workers", "outcomes", "output", "progress"}
	if p.Kind == "lesson" {
		shown = append(shown, slices.DeleteFunc(slices.Clone(insidePanels), func(panel string) bool { return !f.Has(panel) })...)
	}
	reply := f.do("show "+strings.Join(shown, " "), "")
	f.first, f.X, f.Link = reply.Panels, reply.Facts["x"], f.link()
	f.do("show", "")
	f.again = func() *puppet { return p.openPuppet(spec.Program, f.Link) }
	return f, nil
}

// newBits is the frame of a lone ctl.
func (p *page) newBits(id string, value int64) *frame {
	f := &frame{page: p, ID: id, Link: strconv.FormatInt(value, 10)}
	f.again = func() *puppet {
		other := p.newPuppet("")
		other.do("bits "+f.Link, "")
		return other
	}
	f.puppet = f.again()
	f.first = f.do("show bits", "").Panels
	return f
}

// Has reports whether the widget has one of the optional panels.
func (f *frame) Has(panel string) bool { return slices.Contains(f.panels, panel) }

// Panel returns what the view drew, in which all text is already escaped.
func (f *frame) Panel(name string) template.HTML { return template.HTML(f.first[name]) }

// Class chooses the layout.
func (f *frame) Class() string {
	switch {
	case f.Kind == "play" || f.Kind == "embed":
		return "fills"
	case slices.ContainsFunc(insidePanels, f.Has):
		return "inline with-inside"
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
