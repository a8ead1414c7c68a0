package timeline

import (
	"cmp"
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

// census is where the pools' workers and tasks are.
type census struct {
	idle   map[sim.ThreadID]bool
	queued map[sim.Ref]Wait
	// unseen says that a Future may yet be somewhere: wrapped in a queued task, or in the program's own queue.
	unseen bool
}

func takeCensus(w *sim.World) census {
	c := census{idle: map[sim.ThreadID]bool{}, queued: map[sim.Ref]Wait{}}
	for _, p := range pool.Executors(w) {
		ownQueue := p.Queue.Traits == nil
		c.unseen = c.unseen || ownQueue || p.Queue.Size > 0
		var anyWorker sim.ThreadID
		for worker := range p.Workers() {
			t := worker.Thread
			atQueue := t.Reason == pool.WaitingForElement || ownQueue && holderFor(t) == 0
			c.idle[t.ID], anyWorker = worker.Task == 0 && !worker.Running && atQueue, t.ID
		}
		for i := range p.Queue.Size {
			task, label := p.Queue.At(i)
			c.queued[task] = Wait{QueuedTask: label, For: anyWorker}
		}
	}
	return c
}

func holderFor(t *sim.Thread) sim.ThreadID {
	if t.Status != sim.Waiting || t.Reason.Holder == nil {
		return 0
	}
	return t.Reason.Holder(t.World, t.WaitingOn)
}

func (e *Ending) explainWaits(w *sim.World) {
	c := takeCensus(w)
	waitsFor, userWaits := map[sim.ThreadID]sim.ThreadID{}, false
	for _, t := range w.Threads {
		switch {
		case t.Status != sim.Waiting || c.idle[t.ID] && t.Daemon:
		case c.idle[t.ID]:
			e.Idle++
		default:
			wait := c.queued[t.WaitingOn]
			wait.Thread, wait.Reason, wait.For = t.ID, t.Reason, cmp.Or(holderFor(t), wait.For)
			waitsFor[t.ID], userWaits = wait.For, userWaits || !t.Daemon
			e.Waits = append(e.Waits, wait)
			// A thread that waits for anything but an outcome may have a task in its hands.
			c.unseen = c.unseen || t.Reason != pool.WaitingForFuture && t.Reason != sim.Joining && t.Reason != pool.AwaitingTermination
		}
	}
	if !userWaits {
		// Daemons keep nothing alive, so the idle workers alone are to blame.
		e.Kind, e.Waits = IdleWorkers, nil
		return
	}
	for i, wait := range e.Waits {
		e.Waits[i].Lost = wait.Reason == pool.WaitingForFuture && wait.For == 0 && !c.unseen
	}
	circle := circlesOf(waitsFor)
	slices.SortStableFunc(e.Waits, func(a, b Wait) int { return int(sim.Bool(circle[b.Thread])) - int(sim.Bool(circle[a.Thread])) })
	if e.Kind = Stuck; len(circle) > 0 {
		e.Kind = Deadlock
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
