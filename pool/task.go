package pool

import "poolscope/pool/sim"

// Place is where a task has got to. Steps report it as a [sim.Move] within the pool's root.
//
// A task's label belongs to one submission, not to the object, since programs
// submit the same Runnable many times.
type Place uint8

// The places from Done on are outcomes, though a handler may yet revive a rejected task.
const (
	Submitted Place = iota // with the thread that called execute
	Queued
	Assigned // with a worker that has not begun it
	Started
	Done
	Failed
	Rejected
	Cancelled
	Removed  // taken out of the queue by anything but a worker
	Returned // by shutdownNow
)

func (p Place) String() string {
	return [...]string{"submitted", "queued", "assigned", "started", "done", "failed", "rejected", "cancelled", "removed", "returned"}[p]
}

func move(t *thread, pool sim.Root, task sim.Label, place Place) {
	if task != 0 {
		t.Move(sim.Move{Label: task, Place: uint8(place), Within: pool})
	}
}

// abandon passes on an exception that keeps a task from getting into the pool.
func abandon(t *thread, task sim.Label, thrown ref) next {
	move(t, poolOf(t).root, task, Failed)
	return t.Throw(thrown)
}

// submission begins the frame of each method that carries a task into the pool.
type submission struct {
	pool, task ref
	label      sim.Label
}

// submitting holds those methods. It is filled late to break a cycle of initialisers.
var submitting map[*sim.Proc]bool

func init() {
	submitting = map[*sim.Proc]bool{execute: true, delayedExecute: true, reExecutePeriodic: true}
}

// Submitting returns the label of the task that a thread is offering to a pool, or 0.
func Submitting(t *sim.Thread) sim.Label {
	for frame := range t.Frames {
		if submitting[t.ProcAt(frame)] {
			return sim.LocalsAt[submission](t, frame).label
		}
	}
	return 0
}

// poolIsOffering tells the pool's own offer, which speaks for itself, from a handler's or a program's.
func poolIsOffering(t *thread) bool {
	for frame := range t.Frames {
		if submitting[t.ProcAt(frame)] {
			return t.ActionAt(frame).Name != "reject"
		}
	}
	return false
}

// removedBy is where a task goes that a thread takes out of a queue. A host's own code may stand between shutdownNow and the queue.
func removedBy(t *thread) Place {
	for frame := range t.Frames {
		if t.ActionAt(frame) != nil && t.ProcAt(frame).Signature == "shutdownNow()" {
			return Returned
		}
	}
	return Removed
}

// labelOf finds the submission that a task belongs to, even through a host's override
// or handler in between. Only a task that belongs to none gets a new label.
func labelOf(t *thread, task ref) sim.Label {
	for frame := range t.Frames {
		proc := t.ProcAt(frame)
		if proc.Signature == "rejectedExecution(Runnable,ThreadPoolExecutor)" && proc.Owner == "CallerRunsPolicy" {
			break
		}
		if submitting[proc] {
			if s := sim.LocalsAt[submission](t, frame); s.task == task && s.label != 0 {
				return s.label
			}
		}
	}
	return t.World.NewLabel()
}

// finish reports the outcome of a task whose run has returned or thrown, and names it.
// A Future keeps its exception, so its state tells more than its return does.
func finish(t *thread, pool sim.Root, label sim.Label, task, thrown ref) string {
	place := Done
	if f, ok := FutureOf(t.World, task); thrown != 0 {
		place = Failed
	} else if ok && f.State == FutureNew && f.Period != 0 {
		return "repeats"
	} else if ok && f.State >= FutureCancelled {
		place = Cancelled
	} else if ok && f.State == FutureExceptional {
		if move(t, pool, label, Failed); f.Period != 0 {
			return "silenced"
		}
		return "kept"
	}
	move(t, pool, label, place)
	return place.String()
}
