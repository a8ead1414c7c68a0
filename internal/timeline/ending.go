package timeline

import (
	"slices"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// EndingKind is why a run has no next step.
type EndingKind uint8

// The kinds from IdleWorkers on are programs that never end.
const (
	Exited      EndingKind = iota // the last non-daemon thread ended
	CalledExit                    // System.exit
	Limited                       // a limit of ours was reached
	IdleWorkers                   // only idle workers of a pool that was not shut down are left
	Deadlock                      // threads wait for each other in a circle
	Stuck                         // threads wait for something that nobody is left to do
)

// Ending is how a run ends.
type Ending struct {
	Kind EndingKind
	// Limit names the limit. Value is its size, or the status given to System.exit.
	Limit string
	Value int
	// MainThrew says that main ended by an exception.
	MainThrew bool
	// Idle counts idle non-daemon workers, and Daemons the daemon threads that exit cut short.
	Idle, Daemons int
	// Waits holds every other thread that waits for good, those of a circle first.
	Waits []Wait
}

// Wait is a thread that will never move again.
type Wait struct {
	Thread sim.ThreadID
	Reason *sim.Reason
	// For is the thread that keeps it waiting, if one is to blame.
	For sim.ThreadID
	// QueuedTask is the task whose Future it waits for, if that is still in a queue. Lost says that it is nowhere.
	QueuedTask sim.Label
	Lost       bool
}

// EndingOf explains a world in which no thread can move.
func EndingOf(w *sim.World) *Ending {
	e := &Ending{MainThrew: w.Threads[0].Threw}
	switch {
	case w.Halted != nil && w.Halted.Reason == "exit":
		e.Kind, e.Value = CalledExit, w.Halted.Value
	case w.Halted != nil:
		e.Kind, e.Limit, e.Value = Limited, w.Halted.Reason, w.Halted.Value
	case w.Finished():
		for _, t := range w.Threads {
			if t.Alive() {
				e.Daemons++
			}
		}
	default:
		e.explainWaits(w)
	}
	return e
}

func (e *Ending) explainWaits(w *sim.World) {
	idle, queued := map[sim.ThreadID]bool{}, map[sim.Ref]Wait{}
	for _, p := range pool.Executors(w) {
		var anyWorker sim.ThreadID
		for worker := range p.Workers() {
			idle[worker.Thread.ID] = worker.Task == 0 && worker.Thread.Reason == pool.WaitingForElement
			anyWorker = worker.Thread.ID
		}
		for i := range p.Queue.Size {
			task, label := p.Queue.At(i)
			queued[task] = Wait{QueuedTask: label, For: anyWorker}
		}
	}
	waitsFor := map[sim.ThreadID]sim.ThreadID{}
	for _, t := range w.Threads {
		switch {
		case t.Status != sim.Waiting || idle[t.ID] && t.Daemon:
		case idle[t.ID]:
			e.Idle++
		default:
			wait := queued[t.WaitingOn]
			wait.Thread, wait.Reason = t.ID, t.Reason
			if wait.For == 0 && t.Reason.Holder != nil {
				wait.For = t.Reason.Holder(w, t.WaitingOn)
			}
			wait.Lost = t.Reason == pool.WaitingForFuture && wait.For == 0 && wait.QueuedTask == 0
			waitsFor[t.ID] = wait.For
			e.Waits = append(e.Waits, wait)
		}
	}
	circle := circlesOf(waitsFor)
	slices.SortStableFunc(e.Waits, func(a, b Wait) int { return int(sim.Bool(circle[b.Thread])) - int(sim.Bool(circle[a.Thread])) })
	switch {
	case len(circle) > 0:
		e.Kind = Deadlock
	case len(e.Waits) > 0:
		e.Kind = Stuck
	default:
		e.Kind = IdleWorkers
	}
}

// circlesOf returns the threads that wait, through others, for themselves.
func circlesOf(waitsFor map[sim.ThreadID]sim.ThreadID) map[sim.ThreadID]bool {
	circle, reachedFrom := map[sim.ThreadID]bool{}, map[sim.ThreadID]sim.ThreadID{}
	for start := range waitsFor {
		at := start
		for ; at != 0 && reachedFrom[at] == 0; at = waitsFor[at] {
			reachedFrom[at] = start
		}
		for ; at != 0 && reachedFrom[at] == start && !circle[at]; at = waitsFor[at] {
			circle[at] = true
		}
	}
	return circle
}
