package timeline

import (
	"poolscope/pool"
	"poolscope/pool/sim"
)

// Goal reports whether the step of an index is one to stop after.
type Goal func(r *Run, index int) bool

// Rejection is the goal of a task going to the handler.
func Rejection(r *Run, index int) bool {
	s := r.Step(index)
	if s.Action == nil || s.Action.Name != "reject" {
		return false
	}
	at, known := r.Whereabouts(sim.Label(s.Values[0]), index+1)
	return known && at.Place == pool.Rejected
}

// StateChange is the goal of a pool's run state rising.
func StateChange(r *Run, index int) bool {
	root := r.Step(index).Pool
	before, existed := r.CtlAt(root, index)
	after, _ := r.CtlAt(root, index+1)
	return existed && before.State() != after.State()
}

// Breakpoints are lines of the program, and actions of the listing by "method.action".
type Breakpoints struct {
	Lines   map[int]bool
	Actions map[string]bool
}

// Hit is the goal of a step that has a breakpoint.
func (b Breakpoints) Hit(r *Run, index int) bool {
	if kind := r.kindOf(index); kind.action != nil {
		return b.Actions[kind.name]
	}
	file, line := r.Program.Locate(r.steps[index].place)
	return file == 0 && b.Lines[line]
}

// Find looks through the recording for the first step at or after an index that meets a goal,
// and returns the position after it.
func (r *Run) Find(goal Goal, from int) (position int, found bool) {
	for i := from; i < r.Len(); i++ {
		if goal(r, i) {
			return i + 1, true
		}
	}
	return r.Len(), false
}
