package timeline_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"poolscope/internal/timeline"
	"poolscope/pool/sim"
)

func presses(run *timeline.Run) (statements []string) {
	for _, d := range run.Departures() {
		if d.Statement != "" {
			statements = append(statements, d.Statement)
		}
	}
	return statements
}

// The links in testdata are out in the world. Each file is a link, then what opening it must give.
// Add files, but never change one.
func TestPublishedLinksStillOpen(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.link")
	if len(paths) == 0 {
		t.Fatal("no links")
	}
	for _, path := range paths {
		text, want, _ := strings.Cut(read(t, path), "\n")
		if run, faithful := follow(t, text); !faithful || summary(run) != want {
			t.Errorf("%s: faithful is %v\n%s", path, faithful, summary(run))
		}
	}
}

func summary(run *timeline.Run) string {
	return fmt.Sprintf("JDK %d, seed %d, %d departures, opens at %d ms\npresses: %q\nprinted: %q\nsource: %q\n", run.JDK, run.Seed,
		len(run.Departures()), run.World().Now/1e6, presses(run), printed(run, run.Position()), run.Source)
}

// steered has a pick, two presses, and its position at the end.
func steered(t testing.TB) *timeline.Run {
	run := recorded(t, example(t, "03-fixed"))
	for len(run.World().Movable(nil)) < 2 {
		run.Seek(run.Position() + 1)
	}
	err := run.Pick(run.World().Movable(nil)[1])
	for _, statement := range []string{submit, "pool.setMaximumPoolSize(3);"} {
		finish(run).Seek(run.Position() + 30)
		err = errors.Join(err, run.Press(statement, 0, always))
	}
	if finish(run).Seek(run.Len()); err != nil || len(run.Departures()) != 3 {
		t.Fatal(err, run.Departures())
	}
	return run
}

func TestLinkFromAnotherModel(t *testing.T) {
	made := steered(t)
	var lastMatch []int
	at := 0
	for _, m := range made.Link(timeline.ByEvent).Marks {
		lastMatch, at = append(lastMatch, at), at+m.Distance
	}
	if departures := made.Departures(); len(lastMatch) != len(departures)+5 || !slices.Contains(lastMatch, departures[2].At) {
		t.Fatalf("marks at %v, want one at each departure and four milestones", lastMatch)
	}
	for name, tamper := range map[string]func(*timeline.Mark){
		"other events":      func(m *timeline.Mark) { m.Fingerprint++ },
		"a renamed action":  func(m *timeline.Mark) { m.Action = "execute.gone" },
		"fewer occurrences": func(m *timeline.Mark) { m.Occurrence += 10_000 },
		"no such thread":    func(m *timeline.Mark) { m.Thread = 99 },
	} {
		for i, want := range lastMatch {
			link := made.Link(timeline.ByEvent)
			tamper(&link.Marks[i])
			run, faithful := follow(t, link.String())
			if faithful || run.Position() != want || past(run, want) != past(made, want) || fmt.Sprint(presses(run)) != fmt.Sprint(presses(made)) {
				t.Errorf("%s at mark %d: faithful is %v, at %d and not %d, with %q", name, i, faithful, run.Position(), want, presses(run))
			}
		}
	}
}

func TestLinkSurvivesRenumberedSteps(t *testing.T) {
	made := steered(t)
	for _, change := range []int{-20, 20} {
		link := made.Link(timeline.ByEvent)
		for i := range link.Marks {
			link.Marks[i].Distance = max(0, link.Marks[i].Distance+change)
		}
		if run, faithful := follow(t, link.String()); !faithful || present(run) != present(made) {
			t.Errorf("lost with %d steps more", change)
		}
	}
}

func TestLostPressWaitsForItsPool(t *testing.T) {
	made := recorded(t, "Executors.newCachedThreadPool(); for (int i = 0; i < 900; i++) Thread.sleep(1); Executors.newCachedThreadPool();")
	if err := made.Press(submit, 1, always); err != nil {
		t.Fatal(err)
	}
	link := made.Link(timeline.ByEvent)
	link.Marks[0].Action, link.Marks[0].Distance = "gone", 0
	if run, _ := follow(t, link.String()); len(presses(run)) != 1 || run.Departures()[0].Pool != 1 {
		t.Error(run.Departures())
	}
}

func TestBadLinks(t *testing.T) {
	good := steered(t).Link(timeline.ByEvent)
	text := good.String()
	bad := map[string]error{"2" + text[1:]: timeline.ErrLinkNewer, "0" + text[1:]: timeline.ErrLinkDamaged, "2025": timeline.ErrLinkDamaged}
	for _, link := range []timeline.Link{
		{Setup: timeline.Setup{JDK: 25, Source: strings.Repeat(" ", timeline.MaxLinkBytes)}, Size: timeline.ByEvent},
		{Setup: timeline.Setup{JDK: 7}, Size: timeline.ByEvent},
		{Setup: timeline.Setup{JDK: 25}, Size: "page"},
	} {
		bad[link.String()] = timeline.ErrLinkDamaged
	}
	for i := range text {
		bad[text[:i]] = timeline.ErrLinkDamaged
	}
	for text, want := range bad {
		if _, err := timeline.ParseLink(text); !errors.Is(err, want) {
			t.Errorf("%.40s, of length %d: %v", text, len(text), err)
		}
	}
	for i := range text {
		if link, err := timeline.ParseLink(text[:i] + "x" + text[i+1:]); err == nil && link.String() != text {
			t.Errorf("a wrong letter at %d opens another run", i)
		}
	}
	for _, after := range []string{".", ")", "。", "%20"} {
		if link, err := timeline.ParseLink(text + after); err != nil || link.Source != good.Source {
			t.Errorf("followed by %q: %v", after, err)
		}
	}
}

// The checksum keeps a fuzzer out of the text, so the marks are fuzzed apart from it.
func FuzzLink(f *testing.F) {
	made := steered(f)
	f.Add(made.Link(timeline.ByEvent).String(), uint8(0), uint8(1), "line 4", uint16(2), uint16(30), submit)
	f.Add("1.", uint8(1), uint8(2), "a\tb", uint16(0), uint16(0), "")
	f.Add("", uint8(3), uint8(0), "\n", uint16(1), uint16(9), "}")
	f.Fuzz(func(t *testing.T, text string, index, thread uint8, action string, occurrence, distance uint16, statement string) {
		link := made.Link(timeline.ByEvent)
		m := &link.Marks[int(index)%len(link.Marks)]
		m.Action, m.Occurrence, m.Distance = action, int(occurrence), int(distance)
		m.Departure = &timeline.Departure{Thread: sim.ThreadID(thread), Pool: int(index / 4), Statement: statement}
		for _, text := range []string{text, link.String()} {
			if parsed, err := timeline.ParseLink(text); err == nil {
				run, turns := unrecorded(t, made.Setup), 0
				run.Follow(parsed.Marks, func() bool { turns++; return turns < 5000 })
			}
		}
	})
}
