package sim_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"poolscope/pool/script"
	"poolscope/pool/sim"
)

func check[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestTimersFireByDeadlineThenByAge(t *testing.T) {
	s := script.New(25)
	for i, seconds := range []time.Duration{5, 1, 3, 1, 4, 3, 1} {
		s.Thread(string(rune('A'+i)), script.Sleep(seconds*time.Second), script.Print(""))
	}
	check(t, "order", strings.ReplaceAll(s.Run(0), ": \n", ""), "BDGCFEA")
	check(t, "clock", s.World.Now, sim.Instant(5*time.Second))
}

func TestAnInterruptCancelsATimer(t *testing.T) {
	s := script.New(25)
	sleeper := s.Thread("sleeper", script.Try(script.Sleep(time.Hour)))
	s.Thread("waker", script.Sleep(time.Second), script.Do(func(t *sim.Thread) { t.World.Thread(sleeper).Interrupt() }))
	check(t, "output", s.Run(0), "sleeper: sleep threw InterruptedException\n")
	check(t, "clock", s.World.Now, sim.Instant(time.Second))
	check(t, "flag", s.World.Thread(sleeper).Interrupted, false)
}

func TestTheLongestWaitNeverEnds(t *testing.T) {
	s := script.New(25)
	sleeper := s.Thread("main", script.Sleep(time.Second), script.Sleep(1<<63-1), script.Print("awake"))
	check(t, "output", s.Run(0), "")
	check(t, "state", s.World.Thread(sleeper).State(), "TIMED_WAITING")
	check(t, "clock", s.World.Now, sim.Instant(time.Second))
}

func TestOnlyTheEarliestTimersAreMovable(t *testing.T) {
	s := script.New(25)
	for _, seconds := range []time.Duration{2, 1, 1} {
		s.Thread("sleeper", script.Sleep(seconds*time.Second))
	}
	w := s.World
	sim.Schedule(0).Run(w, func(*sim.Step) bool { return w.Thread(3).Status == sim.Ready })
	check(t, "state", w.Thread(3).State(), "TIMED_WAITING")
	if got := w.Movable(nil); !slices.Equal(got, []sim.ThreadID{2, 3}) {
		t.Errorf("movable: %v", got)
	}
}

func TestASeedGivesOneScheduleAndSeedsGiveAll(t *testing.T) {
	run := func(seed sim.Schedule) string {
		s := script.New(25)
		s.Thread("A", script.Print("1"), script.Print("2"))
		s.Thread("B", script.Print("1"), script.Print("2"))
		return s.Run(seed)
	}
	outputs := map[string]bool{}
	for seed := range sim.Schedule(400) {
		outputs[run(seed)] = true
		check(t, "replay", run(seed), run(seed))
	}
	check(t, "interleavings", len(outputs), 6)
}

type cell struct {
	lock  sim.Lock
	value int64
}

type twoCells struct{ first, second sim.Ref }

var (
	cellType = sim.DefineType[cell]("cell")
	locking  = &sim.Reason{Name: "lock", Monitor: true, Holder: func(w *sim.World, on sim.Ref) sim.ThreadID { return sim.At[cell](w, on).lock.Owner }}
	lockBoth = sim.Define("test.lockBoth()", "", []sim.Act[twoCells]{
		{Name: "first", Do: func(t *sim.Thread, f *twoCells) sim.Next {
			return sim.At[cell](t.World, f.first).lock.Acquire(t, locking, f.first)
		}},
		{Name: "second", Do: func(t *sim.Thread, f *twoCells) sim.Next {
			return sim.At[cell](t.World, f.second).lock.Acquire(t, locking, f.second)
		}},
		{Name: "release", Do: func(t *sim.Thread, f *twoCells) sim.Next {
			sim.At[cell](t.World, f.first).lock.Release(t.World)
			sim.At[cell](t.World, f.second).lock.Release(t.World)
			return sim.Proceed
		}},
	}...)
)

func start(w *sim.World, p *sim.Proc, args ...sim.Word) *sim.Thread {
	t := w.NewThread(w.New(sim.ThreadType), "thread")
	t.Start(p, args...)
	return t
}

func finish(w *sim.World) { sim.Schedule(0).Run(w, func(*sim.Step) bool { return true }) }

func TestADeadlockStopsTheRunAndNamesItsHolders(t *testing.T) {
	w := script.New(25).World
	w.Restless = true
	a, b := sim.Word(w.New(cellType)), sim.Word(w.New(cellType))
	x, y := start(w, lockBoth, a, b), start(w, lockBoth, b, a)
	lucky := w.Clone()
	w.Step(sim.Choice{Thread: x.ID})
	w.Step(sim.Choice{Thread: y.ID})
	finish(w)
	check(t, "finished", w.Finished(), false)
	check(t, "state", x.State(), "BLOCKED")
	check(t, "x waits for", x.Reason.Holder(w, x.WaitingOn), y.ID)
	check(t, "y waits for", y.Reason.Holder(w, y.WaitingOn), x.ID)
	finish(lucky)
	check(t, "finished under the usual schedule", lucky.Finished(), true)
}

func TestALockIsReentrant(t *testing.T) {
	w := script.New(25).World
	a := sim.Word(w.New(cellType))
	start(w, lockBoth, a, a)
	start(w, lockBoth, a, a)
	finish(w)
	check(t, "finished", w.Finished(), true)
}

func TestDaemonsDoNotKeepARunAlive(t *testing.T) {
	s := script.New(25)
	daemon := s.World.NewThread(s.World.New(sim.ThreadType), "daemon")
	daemon.Daemon = true
	daemon.Start(sim.Sleep, sim.Word(time.Hour))
	s.Thread("main", script.Sleep(time.Second))
	s.Run(0)
	check(t, "clock", s.World.Now, sim.Instant(time.Second))
	check(t, "daemon alive", daemon.Alive(), true)
}

func TestJoin(t *testing.T) {
	for limit, want := range map[time.Duration]string{0: "ended", time.Hour: "ended", time.Millisecond: "timeout"} {
		w := script.New(25).World
		sleeper := start(w, sim.Sleep, sim.Word(time.Second))
		start(w, sim.ThreadType.Methods["joinNanos(long)"], sim.Word(sleeper.Object), sim.Word(limit))
		var outcomes []string
		sim.Schedule(0).Run(w, func(step *sim.Step) bool {
			if step.Action.Name == "join" {
				outcomes = append(outcomes, step.Outcome)
			}
			return true
		})
		check(t, "outcomes", strings.Join(outcomes, " "), "waits "+want)
	}
}

type stamped struct {
	next  sim.Ref
	label sim.Label
	due   sim.Instant
	value int64
}

var stampedType = sim.DefineType[stamped]("stamped")

func TestWhatTheHashSees(t *testing.T) {
	w := script.New(25).World
	root, id := w.Pin(w.New(stampedType)), start(w, sim.Sleep, 1).ID
	record := func(w *sim.World) *stamped { return sim.At[stamped](w, w.Roots[root]) }
	record(w).due = 100
	for name, c := range map[string]struct {
		change func(*sim.World)
		seen   bool
	}{
		"a field":             {func(w *sim.World) { record(w).value++ }, true},
		"a cycle":             {func(w *sim.World) { record(w).next = w.Roots[root] }, true},
		"a local":             {func(w *sim.World) { *sim.Locals[int64](w.Thread(id)) = 2 }, true},
		"the interrupt flag":  {func(w *sim.World) { w.Thread(id).Interrupt() }, true},
		"output":              {func(w *sim.World) { w.Thread(id).Print("x", false) }, true},
		"a deadline nearing":  {func(w *sim.World) { w.AdvanceTo(50) }, true},
		"a clock that's read": {func(w *sim.World) { w.AdvanceTo(50); record(w).due += 50; w.Thread(id).ReadClock() }, true},
		"the clock alone":     {func(w *sim.World) { w.AdvanceTo(50); record(w).due += 50 }, false},
		"a label":             {func(w *sim.World) { record(w).label = w.NewLabel() }, false},
		"garbage":             {func(w *sim.World) { w.New(stampedType) }, false},
		"a collection":        {(*sim.World).Collect, false},
	} {
		changed := w.Clone()
		c.change(changed)
		check(t, name, changed.Hash() != w.Hash(), c.seen)
	}
}

func TestCollectingKeepsWhatIsReachable(t *testing.T) {
	w := script.New(25).World
	root, before := w.Pin(0), len(w.Heap)
	for i := range int64(100) {
		w.New(stampedType)
		link := w.New(stampedType)
		*sim.At[stamped](w, link) = stamped{next: w.Roots[root], value: i}
		w.Roots[root] = link
	}
	identity := w.Identity(w.Roots[root])
	w.Collect()
	var sum int64
	for link := w.Roots[root]; link != 0; link = sim.At[stamped](w, link).next {
		sum += sim.At[stamped](w, link).value
	}
	check(t, "sum", sum, 4950)
	check(t, "words", len(w.Heap)-before, 100*5)
	check(t, "identity", w.Identity(w.Roots[root]), identity)
}
