// Package timeline is a run as the user moves through it.
//
// A run is a function of a program, a JDK and a schedule. It is recorded once, ahead of the
// user, and any earlier world is rebuilt by replaying from the nearest checkpoint.
package timeline

import (
	"slices"
	"sort"

	"poolscope/internal/java"
	"poolscope/pool"
	"poolscope/pool/sim"
)

// MaxSteps is the longest run that is recorded.
const MaxSteps = 2_000_000

// Setup is what a run is a function of, apart from the user's departures from its schedule.
type Setup struct {
	Source string
	JDK    int
	Seed   uint64
}

// Run is a recording and a position in it. Position n is the world after n steps.
type Run struct {
	Setup
	Program *java.Program
	History

	departures  []Departure
	checkpoints checkpoints
	// frontier is the world at the end of the recording, and world the one at the position.
	frontier, world *sim.World
	firstPool       *sim.World
	ending          *Ending
	// Revision changes whenever the future is rewritten.
	Revision int
}

// Departure is a step at which the user overruled the schedule.
type Departure struct {
	At int
	// Thread is the thread that moved. For a press it is the one that the press started, and is left zero.
	Thread sim.ThreadID
	// Statement is the Java of a button press, and Pool the index of the pool that it calls "pool".
	Statement string
	Pool      int
}

// New compiles a program and returns its run at position 0, with nothing recorded yet.
// isEvent picks the steps at which stepping by event stops.
func New(setup Setup, isEvent func(*sim.Action, string) bool) (*Run, error) {
	program, err := java.Compile([]java.File{{Name: "Main.java", Text: setup.Source}}, setup.JDK)
	if err != nil {
		return nil, err
	}
	r := &Run{Setup: setup, Program: program, History: newHistory(isEvent), frontier: program.NewWorld()}
	r.world = r.frontier.Clone()
	r.checkpoints.add(r.frontier)
	return r, nil
}

// World returns the world at the position. The caller must not change it.
func (r *Run) World() *sim.World { return r.world }

// Position returns the number of steps taken.
func (r *Run) Position() int { return r.world.Steps }

// Ending returns how the run ends, or nil if the recording has not got there.
func (r *Run) Ending() *Ending { return r.ending }

// AtEnd reports whether no step is left.
func (r *Run) AtEnd() bool { return r.ending != nil && r.Position() == r.Len() }

// Departures returns the user's picks and presses, in order.
func (r *Run) Departures() []Departure { return r.departures }

// FirstPool returns the world just after the program makes its first pool, or nil if it has made none so far.
func (r *Run) FirstPool() *sim.World { return r.firstPool }

// ThreadName returns the last name that the recording knows for a thread.
func (r *Run) ThreadName(id sim.ThreadID) string { return r.frontier.Thread(id).Name() }

// departureFrom returns the index of the first departure at or after a position.
func (r *Run) departureFrom(position int) int {
	return sort.Search(len(r.departures), func(i int) bool { return r.departures[i].At >= position })
}

// choose makes the decision for a world's next step, starting the thread of a press if one is due.
func (r *Run) choose(w *sim.World) (sim.Choice, bool) {
	i := r.departureFrom(w.Steps)
	if i == len(r.departures) || r.departures[i].At != w.Steps {
		return sim.Schedule(r.Seed).Next(w)
	}
	d := r.departures[i]
	if d.Statement != "" {
		// depart has tried this on the same world.
		_ = r.start(w, d)
		d.Thread = sim.ThreadID(len(w.Threads))
	}
	return sim.Choice{Thread: d.Thread}, true
}

func (r *Run) start(w *sim.World, press Departure) error {
	pools := pool.Executors(w)
	if press.Pool < 0 || press.Pool >= len(pools) || w.Halted != nil {
		return ErrCannotDepart
	}
	return r.Program.StartStatement(w, press.Statement, pools[press.Pool].Object)
}

// Record extends the recording to a length, or to the end of the run, or until more says no.
// It reports whether it got there.
func (r *Run) Record(length int, more func() bool) bool {
	for effort := 0; r.Len() < length && r.ending == nil; {
		if effort > 500 {
			if effort = 0; !more() {
				return false
			}
		}
		effort += r.recordStep()
	}
	return true
}

// recordStep returns roughly what the step cost to run, in ordinary steps.
func (r *Run) recordStep() (effort int) {
	w := r.frontier
	choice, ok := r.choose(w)
	switch {
	case !ok:
		r.ending = EndingOf(w)
	case r.Len() >= MaxSteps:
		r.ending = &Ending{Kind: Limited, Limit: "steps", Value: MaxSteps}
	case r.outputBytes > MaxOutputBytes:
		r.ending = &Ending{Kind: Limited, Limit: "output", Value: MaxOutputBytes >> 20}
	default:
		step, taken := Take(w, choice)
		r.add(step, taken, w)
		if r.firstPool == nil && step.Pool != NoPool {
			r.firstPool = w.Clone()
		}
		effort = 1 + int(taken.Turns)/100
		r.checkpoints.offer(w, effort)
	}
	return effort
}

// Seek moves to a recorded position, or to the nearer end of the recording.
func (r *Run) Seek(position int) {
	position = min(max(position, 0), r.Len())
	from := r.checkpoints.before(position)
	if position == r.Len() {
		from = r.frontier
	}
	if r.Position() > position || r.Position() < from.Steps {
		from.CopyTo(r.world)
	}
	for r.Position() < position {
		choice, _ := r.choose(r.world)
		r.world.Step(choice)
	}
}

// depart replaces the future with one that begins with a departure at the present position.
func (r *Run) depart(d Departure) error {
	d.At = r.Position()
	if r.AtEnd() && r.ending.Kind == Limited {
		return ErrCannotDepart
	}
	if d.Statement != "" {
		if err := r.start(r.world.Clone(), d); err != nil {
			return err
		}
	} else if !slices.Contains(r.world.Movable(nil), d.Thread) {
		return ErrCannotDepart
	}
	r.departures = r.departures[:r.departureFrom(d.At)]
	if usual, _ := sim.Schedule(r.Seed).Next(r.world); d.Statement != "" || usual.Thread != d.Thread {
		r.departures = append(r.departures, d)
	}
	r.forget()
	return nil
}

// forget drops the recording past the position.
func (r *Run) forget() {
	r.truncate(r.Position())
	r.checkpoints.truncate(r.Position())
	r.world.CopyTo(r.frontier)
	if r.firstPool != nil && r.firstPool.Steps > r.Position() {
		r.firstPool = nil
	}
	r.ending = nil
	r.Revision++
}
