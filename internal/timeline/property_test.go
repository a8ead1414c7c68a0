package timeline_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"poolscope/internal/timeline"
	"poolscope/pool"
	"poolscope/pool/sim"
)

func TestMain(m *testing.M) {
	// The same few runs every time, unless -rapid.seed and -rapid.checks ask for others.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

// enough is how much of a run is looked at. A press can leave a program running for ever.
const enough = 6000

var statements = []string{
	submit, `pool.execute(() -> { throw new IllegalStateException("boom"); });`,
	"pool.shutdown();", "pool.shutdownNow();", "pool.setMaximumPoolSize(5); pool.setCorePoolSize(3);",
}

func anyRun(t *rapid.T) *timeline.Run {
	examples, _ := filepath.Glob("../../examples/*.java")
	cases, _ := filepath.Glob("../../testdata/jvm-cases/*.java")
	run := unrecorded(t, timeline.Setup{
		Source: read(t, rapid.SampledFrom(append(examples, cases...)).Draw(t, "program")),
		JDK:    rapid.SampledFrom([]int{25, 17}).Draw(t, "jdk"), Seed: rapid.Uint64Range(0, 5).Draw(t, "seed"),
	})
	run.Record(enough, always)
	for range rapid.IntRange(0, 6).Draw(t, "departures") {
		seekAnywhere(t, run)
		depart(t, run)
	}
	return run
}

func seekAnywhere(t *rapid.T, run *timeline.Run) {
	run.Seek(run.Len() - rapid.IntRange(0, run.Len()).Draw(t, "steps from the end"))
}

// depart makes a pick or a press, if one is possible, and records what comes of it.
func depart(t *rapid.T, run *timeline.Run) {
	if movable := run.World().Movable(nil); len(movable) > 1 && rapid.Bool().Draw(t, "pick") {
		if err := run.Pick(rapid.SampledFrom(movable).Draw(t, "thread")); err != nil {
			t.Fatal(err)
		}
	} else {
		_ = run.Press(rapid.SampledFrom(statements).Draw(t, "statement"), rapid.IntRange(0, 1).Draw(t, "pool"), always)
	}
	run.Record(enough, always)
}

func TestAnySeekEqualsStraightReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		hashes := make([]uint64, run.Len()+1)
		for i := range hashes {
			run.Seek(i)
			hashes[i] = run.World().Hash()
		}
		for range 20 {
			if seekAnywhere(t, run); run.World().Hash() != hashes[run.Position()] {
				t.Fatal("another world at", run.Position())
			}
		}
	})
}

func TestHistoryAgreesWithTheWorlds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run, states := anyRun(t), map[sim.Root]pool.RunState{}
		for i := range run.Len() + 1 {
			run.Seek(i)
			for _, p := range pool.Executors(run.World()) {
				before, seen := states[p.Root]
				if ctl, made := run.CtlAt(p.Root, i); !made || ctl != p.Ctl || seen && ctl.State() < before || run.TimeAt(i) != run.World().Now {
					t.Fatalf("at %d ctl is %v and is recorded as %v, after %v", i, p.Ctl, ctl, before)
				}
				states[p.Root] = p.Ctl.State()
			}
		}
		if len(states) != run.PoolCount() {
			t.Fatalf("%d pools are counted as %d", len(states), run.PoolCount())
		}
	})
}

func TestNoTaskStartsTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		for task := sim.Label(1); int(task) <= run.TaskCount(); task++ {
			// Only a periodic task goes from a thread back into the queue.
			started := false
			for _, entry := range run.Story(task, run.Len()) {
				if place := entry.Value.Place; place == pool.Started && started {
					t.Fatal(task, run.Story(task, run.Len()))
				} else if place == pool.Started || place == pool.Queued {
					started = place == pool.Started
				}
			}
		}
	})
}

func TestBranchKeepsThePast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		seekAnywhere(t, run)
		// A press at the very end is made one step earlier, while the JVM is still there.
		position := min(run.Position(), run.Len()-1)
		run.Seek(position)
		before, hash := past(run, position), run.World().Hash()
		depart(t, run)
		if run.Seek(position); past(run, position) != before || run.World().Hash() != hash {
			t.Fatal("the past has changed")
		}
		run.Straighten()
		straight := unrecorded(t, run.Setup)
		straight.Record(enough, always)
		if run.Record(enough, always); past(run, straight.Len()) != past(straight, straight.Len()) || run.TaskCount() != straight.TaskCount() {
			t.Fatal("taking the departures back leaves a trace")
		}
	})
}

func TestEqualLinksGiveEqualRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		seekAnywhere(t, run)
		text := run.Link(timeline.ByLine).String()
		link, err := timeline.ParseLink(text)
		if err != nil {
			t.Fatal(err)
		}
		opened := unrecorded(t, link.Setup)
		if !opened.Follow(link.Marks, always) || opened.Position() != run.Position() || !slices.Equal(opened.Departures(), run.Departures()) {
			t.Fatalf("opened at %d with %v, made at %d with %v", opened.Position(), opened.Departures(), run.Position(), run.Departures())
		}
		opened.Record(run.Len(), always)
		if present(opened) != present(run) || past(opened, run.Len()) != past(run, run.Len()) || opened.Link(link.Size).String() != text {
			t.Fatal("the opened run differs")
		}
	})
}

func TestStopsAgreeForwardAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := anyRun(t)
		for _, size := range []timeline.Size{timeline.ByEvent, timeline.ByLine, timeline.ByAction} {
			axis := run.Axis()
			for count, last := 1, 0; last < axis.Horizon; count++ {
				stop := run.Stop(count, size)
				if stop <= last || run.Before(stop, size) != last || run.Count(stop, size) != count || run.Focus(stop, size) < last {
					t.Fatalf("by %s, stop %d is at %d after %d", size, count, stop, last)
				}
				if last = stop; stop <= axis.Horizon && axis.Nearest(axis.X(stop), size) != stop {
					t.Fatalf("by %s, the axis does not lead back to %d", size, stop)
				}
			}
		}
	})
}
