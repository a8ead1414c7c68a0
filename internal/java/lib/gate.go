package lib

import (
	"time"

	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

const (
	gateClass           = "java.util.concurrent.locks.Gate"
	illegalMonitorState = "java.lang.IllegalMonitorStateException"
)

// gate is the state of a lock, semaphore, latch or anything else that threads line up for.
type gate struct {
	waiters sim.WaitList
	// heir has been woken and has not run yet. It still heads the line.
	heir  sim.ThreadID
	owner sim.ThreadID
	// count is the owner's holds, the free permits, or what a latch has left to count.
	count, readers int32
	fair           bool
	heirReads      bool
}

var gateType = sim.DefineType[gate](gateClass)

func gateAt(w *sim.World, object sim.Ref) *gate { return sim.At[gate](w, object) }

// patience is how long a thread will wait: nanoseconds, or one of the constants, which Gate.java repeats.
type patience time.Duration

const (
	forever         patience = -1
	uninterruptibly patience = -2
	// barging takes what is free, whoever is waiting, and never waits itself.
	barging patience = -3
)

func (p patience) interruptible() bool { return p >= forever }

func (p patience) deadline(w *sim.World) sim.Instant {
	if p < 0 {
		return sim.Forever
	}
	return w.After(time.Duration(p))
}

// waitKind is a reason for waiting, in its two forms.
type waitKind struct{ interruptible, uninterruptible sim.Reason }

func newWaitKind(name string, holder func(*sim.World, sim.Ref) sim.ThreadID) *waitKind {
	return &waitKind{sim.Reason{Name: name, Holder: holder, Interruptible: true}, sim.Reason{Name: name, Holder: holder}}
}

func (k *waitKind) reason(p patience) *sim.Reason {
	if p.interruptible() {
		return &k.interruptible
	}
	return &k.uninterruptible
}

func (k *waitKind) holds(t *sim.Thread) bool { return t.Reason.Name == k.interruptible.Name }

// entry is the frame of a thread that wants through a gate.
type entry struct {
	gate     sim.Ref
	patience patience
	// amount is the permits or holds wanted. For a reader it says whether it holds the lock already.
	amount   int64
	deadline sim.Instant
	waited   bool
}

// rule is what one kind of gate asks of a thread.
type rule struct {
	kind *waitKind
	// take lets the thread through if it can. A newcomer must respect the line, where the kind has such manners.
	take func(t *sim.Thread, g *gate, amount int64, newcomer bool) bool
	// detail is the number that the sentences give as {0}.
	detail func(g *gate) int64
	// leavesRoom reports whether the next in line might get through too, after a thread has left the line.
	leavesRoom func(w *sim.World, g *gate) bool
}

// define makes the procedure that enters a gate by this rule.
func (r *rule) define(name string) *sim.Proc {
	return sim.DefineInline(name, sim.Act[entry]{Name: "enter", Do: func(t *sim.Thread, f *entry) sim.Next {
		outcome, next := r.enter(t, f)
		switch outcome {
		case "interrupted":
			return t.FailInterrupted("")
		case "waits":
			return next
		}
		return t.Return(sim.Bool(outcome == "passes" || outcome == "wakes"))
	}})
}

// enter makes one attempt, notes how it went and returns that outcome.
func (r *rule) enter(t *sim.Thread, f *entry) (outcome string, next sim.Next) {
	w, g := t.World, gateAt(t.World, f.gate)
	first := g.heir == t.ID
	if first {
		g.heir = 0
	}
	if !f.waited {
		f.deadline = f.patience.deadline(w)
	}
	switch {
	case t.Interrupted && f.patience.interruptible() && t.Woken != sim.BySignal:
		outcome = "interrupted"
	case r.take(t, g, f.amount, !first && f.patience != barging):
		outcome = "passes"
		if f.waited {
			outcome = "wakes"
		}
	case t.Interrupted && f.patience.interruptible():
		outcome = "interrupted"
	case f.patience == barging || f.deadline <= w.Now:
		outcome = "gives-up"
	case first:
		outcome, next = "waits", t.WaitFirst(r.kind.reason(f.patience), f.gate, &g.waiters, f.deadline)
	default:
		outcome, next = "waits", t.Wait(r.kind.reason(f.patience), f.gate, &g.waiters, f.deadline)
	}
	if outcome != "waits" && f.waited && r.leavesRoom != nil && r.leavesRoom(w, g) {
		g.wakeFirst(w)
	}
	f.waited = true
	if t.Note(outcome, r.detail(g), f.amount); outcome == "waits" && r.kind == lockWait && g.owner == 0 {
		// The usual sentence names the owner.
		t.Note("queues")
	}
	return outcome, next
}

// wakeFirst lets the head of the line try again.
func (g *gate) wakeFirst(w *sim.World) {
	if g.heir == 0 && g.waiters.First != 0 {
		g.heirReads = g.readerIsFirst(w)
		g.heir = w.Signal(&g.waiters).ID
	}
}

func (g *gate) hasLine() bool { return g.heir != 0 || g.waiters.First != 0 }

func (g *gate) readerIsFirst(w *sim.World) bool {
	if g.heir != 0 {
		return g.heirReads
	}
	return g.waiters.First != 0 && readWait.holds(w.Thread(g.waiters.First))
}

func countWaiters(w *sim.World, list sim.WaitList) (n int) {
	for range w.Waiters(list) {
		n++
	}
	return n
}

func onGate(native func(c *vm.Call, g *gate) sim.Word) vm.Native {
	return func(c *vm.Call) sim.Word { return native(c, gateAt(c.World, c.Ref(0))) }
}

func init() {
	bindBase(gateClass, gateType)
	bind(gateClass, natives{
		"setUp(int,boolean)": onGate(func(c *vm.Call, g *gate) sim.Word {
			g.count, g.fair = int32(c.Int(1)), c.Bool(2)
			return 0
		}),
		"gateCount()":   onGate(func(_ *vm.Call, g *gate) sim.Word { return vm.Int(g.count) }),
		"gateReaders()": onGate(func(_ *vm.Call, g *gate) sim.Word { return vm.Int(g.readers) }),
		"gateIsFair()":  onGate(func(_ *vm.Call, g *gate) sim.Word { return sim.Bool(g.fair) }),
		"gateOwner()": onGate(func(c *vm.Call, g *gate) sim.Word {
			if g.owner == 0 {
				return 0
			}
			return sim.Word(c.World.Thread(g.owner).Object)
		}),
		"gateQueueLength()": onGate(func(c *vm.Call, g *gate) sim.Word {
			return vm.Int(countWaiters(c.World, g.waiters) + int(min(g.heir, 1)))
		}),
		"gateQueues(Thread)": onGate(func(c *vm.Call, g *gate) sim.Word {
			thread := c.ThreadOf(c.Ref(1))
			return sim.Bool(thread.ID == g.heir || thread.WaitingOn == c.Ref(0))
		}),
	})
}
