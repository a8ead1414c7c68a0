package sim_test

import (
	"testing"
	"time"

	"poolscope/pool/script"
	"poolscope/pool/sim"
)

type loopFrame struct {
	cell  sim.Ref
	count int64
}

// loop is the smallest interpreter: it turns until its body says to stop.
type loop func(t *sim.Thread, f *loopFrame) (again bool)

func (loop) Resume(*sim.Thread, sim.Word)    {}
func (loop) Catch(*sim.Thread, sim.Ref) bool { return false }

func (body loop) Run(t *sim.Thread) bool {
	for body(t, sim.Locals[loopFrame](t)) {
		if t.Fuel--; t.Fuel < 0 && t.Turn() {
			return true
		}
	}
	t.Return(0)
	return true
}

func startLoop(w *sim.World, shared sim.Root, body loop) *sim.Thread {
	p := w.Code.AddProc(&sim.Proc{Owner: "test", Signature: "loop()", Layout: sim.LayoutOf[loopFrame](), Interpreter: body})
	return start(w, p, sim.Word(w.Roots[shared]))
}

func untilSet(t *sim.Thread, f *loopFrame) bool { return sim.At[cell](t.World, f.cell).value == 0 }

func TestASpinThatNothingEndsStopsTheRun(t *testing.T) {
	w := script.New(25).World
	spinner := startLoop(w, w.Pin(w.New(cellType)), untilSet)
	finish(w)
	check(t, "reason", spinner.Reason, sim.Spinning)
	check(t, "state", spinner.State(), "RUNNABLE")
	check(t, "clock", w.Now, 0)
}

func TestASpinLetsTheClockJumpAndEndsWhenTheWorldChanges(t *testing.T) {
	s := script.New(25)
	w := s.World
	flag := w.Pin(w.New(cellType))
	startLoop(w, flag, untilSet)
	s.Thread("setter", script.Sleep(time.Hour), script.Do(func(*sim.Thread) { sim.At[cell](w, w.Roots[flag]).value = 1 }))
	finish(w)
	check(t, "finished", w.Finished(), true)
	check(t, "clock", w.Now, sim.Instant(time.Hour))
	check(t, "few steps", w.Steps < 20, true)
}

func TestALoopThatCountsIsNoSpinAndTakesTime(t *testing.T) {
	for name, body := range map[string]loop{
		"in a local": func(_ *sim.Thread, f *loopFrame) bool { f.count++; return f.count < 1_050_000 },
		"in a field": func(t *sim.Thread, f *loopFrame) bool {
			c := sim.At[cell](t.World, f.cell)
			c.value++
			return c.value < 1_050_000
		},
	} {
		w := script.New(25).World
		startLoop(w, w.Pin(w.New(cellType)), body)
		finish(w)
		check(t, name+": finished", w.Finished(), true)
		check(t, name+": clock", time.Duration(w.Now).Round(time.Millisecond), 10*time.Millisecond)
	}
}

func TestALoopOnTheClockEnds(t *testing.T) {
	w := script.New(25).World
	startLoop(w, w.Pin(0), func(t *sim.Thread, _ *loopFrame) bool { return t.ReadClock() < time.Second })
	finish(w)
	check(t, "finished", w.Finished(), true)
	check(t, "clock", w.Now, sim.Instant(time.Second))
}
