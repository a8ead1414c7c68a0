package timeline_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/pool/sim"
)

var english = locale.Load("en")

const submit = "pool.submit(() -> { Thread.sleep(1000); return null; });"

type failer interface {
	Helper()
	Fatal(...any)
}

func always() bool { return true }

func read(t failer, path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func example(t testing.TB, name string) string { return read(t, "../../examples/"+name+".java") }

func unrecorded(t failer, setup timeline.Setup) *timeline.Run {
	t.Helper()
	run, err := timeline.New(setup, view.EventsOf(english))
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(run *timeline.Run) *timeline.Run {
	run.Record(timeline.MaxSteps+1, always)
	return run
}

func recorded(t failer, source string) *timeline.Run {
	t.Helper()
	return finish(unrecorded(t, timeline.Setup{Source: source, JDK: timeline.DefaultJDK}))
}

func printed(run *timeline.Run, position int) string {
	var text strings.Builder
	for _, entry := range run.Output(position) {
		text.WriteString(entry.Value.Text)
	}
	return text.String()
}

// past is everything that a run remembers up to a position.
func past(run *timeline.Run, position int) string {
	var text strings.Builder
	for i := range position {
		step := run.Step(i)
		if step.Action != nil {
			text.WriteString(timeline.NameOf(step.Action))
		}
		ctl, _ := run.CtlAt(step.Pool, i+1)
		fmt.Fprintln(&text, step.Thread, step.Outcome, step.Values, step.Line, ctl, run.TimeAt(i+1), run.Count(i+1, timeline.ByLine), run.Count(i+1, timeline.ByEvent))
	}
	for task := sim.Label(1); len(run.Story(task, position)) > 0; task++ {
		fmt.Fprintln(&text, run.Story(task, position))
	}
	return text.String() + printed(run, position)
}

// present describes the world at the position. Hashes cannot, since each compilation lays out its statics in its own order.
func present(run *timeline.Run) string {
	text := fmt.Sprintln(run.Position(), run.World().Now)
	for _, t := range run.World().Threads {
		text += fmt.Sprintln(t.Name(), t.State(), t.Interrupted, run.Program.Stack(t))
	}
	return text
}

func follow(t failer, text string) (run *timeline.Run, faithful bool) {
	t.Helper()
	link, err := timeline.ParseLink(text)
	if err != nil {
		t.Fatal(err)
	}
	run = unrecorded(t, link.Setup)
	faithful = run.Follow(link.Marks, always)
	return finish(run), faithful
}
