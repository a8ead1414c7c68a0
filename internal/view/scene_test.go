package view_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/pool/sim"
)

// unfinished matches an unfilled slot, a key in place of its sentence, and the gap that an empty slot leaves.
var unfinished = regexp.MustCompile(`\{\w+(:\w+)?\}|\b(step|event|wait|place|ending|effect|status|lock|flag|line|route|worker|queue\.order)\.[\w.-]+( |$)|\S  \S| [,.]( |$)|^ `)

// javaKinds holds the items whose text is the program's or the listing's, and not a catalog's.
var javaKinds = map[string]bool{"source": true, "code": true, "quote": true, "ghost": true, "printed": true, "variable": true, "frame": true, "trail": true}

type inspection struct {
	*testing.T
	where string
	tasks map[string]bool
	// seen spares the pattern a text that has passed before.
	seen map[string]bool
}

func (in inspection) words(item view.Item) string {
	if javaKinds[item.Kind] {
		return "java"
	}
	if item.Kind == "chip" && in.tasks[item.Key] {
		in.Fatalf("%s: %s is shown twice", in.where, item.Key)
	}
	in.tasks[item.Key] = true
	text := item.Text
	for _, child := range item.Children {
		if text += in.words(child); item.Kind != "paragraph" && item.Kind != "entry" {
			text += "|"
		}
	}
	if item.Kind == "" && text == "?" {
		in.Fatalf("%s: a thread has no name", in.where)
	}
	if item.Kind == "" {
		return text
	}
	for _, text := range []string{text, item.Label} {
		if !in.seen[text] && unfinished.MatchString(text) {
			in.Errorf("%s: %q", in.where, text)
		}
		in.seen[text] = true
	}
	return "item"
}

// inspect looks at every panel at every stop. The languages take turns at the actions, of which there are many.
func inspect(t *testing.T, run *timeline.Run, catalogs []locale.Catalog, seen map[string]bool) {
	lines := strings.Split(run.Source, "\n")
	for _, size := range []timeline.Size{timeline.ByEvent, timeline.ByLine, timeline.ByAction} {
		for count := range min(run.Count(run.Len(), size)+1, 1500) {
			run.Seek(run.Stop(count, size))
			for i, catalog := range catalogs {
				scene := view.NewScene(run, lines, catalog, view.Viewpoint{Size: size, Pool: timeline.NoPool, Task: sim.Label(count % 4)})
				in := inspection{t, fmt.Sprintf("at %d by %s", run.Position(), size), map[string]bool{}, seen}
				for name, draw := range view.Panels {
					if name == "sentence" || i == count%len(catalogs) && (name != "lanes" || count < len(catalogs)) {
						in.words(view.Item{Children: draw(scene)})
					}
				}
			}
		}
	}
}

func TestEverySceneIsWhole(t *testing.T) {
	var catalogs []locale.Catalog
	for _, language := range locale.Languages() {
		catalogs = append(catalogs, locale.Load(language))
	}
	examples, _ := filepath.Glob("../../examples/*.java")
	cases, _ := filepath.Glob("../../testdata/jvm-cases/*.java")
	seen := map[string]bool{}
	for i, path := range append(examples, cases...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			run, err := timeline.New(timeline.Setup{Source: string(source), JDK: 25, Seed: uint64(i % 3)}, view.EventsOf(catalogs[0]))
			if err != nil {
				t.Fatal(err)
			}
			run.Record(timeline.MaxSteps, func() bool { return true })
			inspect(t, run, catalogs, seen)
		})
	}
}
