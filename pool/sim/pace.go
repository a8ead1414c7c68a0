package sim

import "time"

// Computing takes no virtual time until a thread has done a slice of it without
// waiting. Then it stays busy while the clock moves on, as if on a core of its own.
const (
	slice         = time.Millisecond
	turnCost      = 10 * time.Nanosecond
	clockReadCost = time.Microsecond
	wordCost      = time.Nanosecond
	actionCost    = 100 * time.Nanosecond
	// A loop that is still asking after a whole slice is waiting for something, so time passes faster.
	pollCost = 10 * time.Microsecond

	largeWords  = 64
	firstProbe  = 4
	probeWindow = 64
)

// The waits of a thread that reports RUNNABLE.
var (
	Computing = &Reason{Name: "computing", Busy: true}
	// Spinning is a loop whose turn changes nothing. It waits until something else changes the world.
	Spinning = &Reason{Name: "spinning", Busy: true}
)

// pace is what a thread has computed since it last waited. Its work outlasts a wait that takes no time,
// so threads that only hand over to each other still let the clock move.
type pace struct {
	turns, granted int32
	work           time.Duration
	// A probe starts at turn probeAt and compares the turns that pass the same loop head, at.
	probeAt   int32
	matches   int8
	sliced    bool
	readClock bool
	at        Word
	seen      uint64
}

func (t *Thread) spend(cost time.Duration) {
	if t.pace.work += cost; t.pace.work >= slice {
		t.pace.granted -= t.Fuel
		t.Fuel = 0
	}
}

// Allocated charges for filling a large object. Without that, one step of a loop that copies an array could take minutes.
func (t *Thread) Allocated(words int) {
	if words >= largeWords {
		t.spend(time.Duration(words) * wordCost)
	}
}

// Poll charges for a call that only asks or prints. Calls that get work done stay cheap,
// or a pool with many small tasks would miss a time limit that it meets on a JVM.
func (t *Thread) Poll() {
	if t.pace.sliced {
		t.spend(pollCost)
	}
}

// Progress says that the thread's loop is getting somewhere, so its questions are no polling.
func (t *Thread) Progress() { t.pace.sliced = false }

// Act charges for one action, or for a call that costs as much.
func (t *Thread) Act() { t.spend(actionCost) }

// Turn is for an interpreter whose Fuel has run out at the head of a loop, with its
// position saved. If Turn reports true, the thread now waits and the step must end.
func (t *Thread) Turn() (paused bool) {
	w, p := t.World, &t.pace
	// An interpreter may have overdrawn its Fuel to finish something atomic.
	used := p.granted - t.Fuel + 1
	p.turns += used
	p.work += time.Duration(used) * turnCost
	p.probeAt = max(p.probeAt, firstProbe)
	switch {
	case w.nested > 0:
		if p.work > nestedWorkLimit {
			w.Halted = &Halt{Reason: HaltNested}
			return true
		}
		p.granted = int32(slice / turnCost)
	case p.work >= slice:
		w.step.Turns = int32(p.work / turnCost)
		t.keepBusy(p.work)
		return true
	case p.turns >= p.probeAt && t.probe():
		t.spin()
		return true
	default:
		p.granted = max(0, min(p.probeAt-p.turns-1, int32((slice-p.work)/turnCost)))
	}
	t.Fuel = p.granted
	return false
}

// BusyWait lets a slice of time pass in an action that a real thread would repeat at full speed.
func (t *Thread) BusyWait() Next {
	t.keepBusy(slice)
	return stay
}

func (t *Thread) keepBusy(d time.Duration) {
	t.Wait(Computing, 0, nil, t.World.After(d))
	t.pace.sliced = true
}

func (t *Thread) spin() {
	if t.pace.readClock {
		t.keepBusy(slice)
		return
	}
	t.Wait(Spinning, 0, nil, Forever)
	t.World.spinners++
}

// probe reports whether a whole turn has left the world as it was. It first
// compares the frame's plain words, which settles any counting loop without hashing.
func (t *Thread) probe() bool {
	p, here := &t.pace, t.Stack[t.Top]+Word(t.Top)<<16
	if p.matches > 0 && here != p.at {
		if p.turns > p.probeAt+probeWindow {
			p.endProbe()
		}
		return false
	}
	switch p.matches++; p.matches {
	case 1:
		p.at, p.seen, p.readClock = here, t.plainLocalsDigest(), false
	case 2:
		// Hashing a large heap must not cost more than the turns that led here.
		if p.seen == t.plainLocalsDigest() && len(t.World.Heap) < 8*minCollectWords+16*int(p.turns) {
			p.seen = t.World.Hash()
		} else {
			p.endProbe()
		}
	default:
		p.endProbe()
		return p.seen == t.World.Hash()
	}
	return false
}

func (p *pace) endProbe() { p.matches, p.probeAt = 0, 2*p.turns }

func (t *Thread) plainLocalsDigest() uint64 {
	layout := &t.ProcAt(t.Top).Layout
	locals := t.Stack[t.Top+FrameHeader:][:layout.Size]
	var sum Word
	for i, word := range locals {
		sum += mix(Word(i), word)
	}
	for _, i := range layout.Refs {
		sum -= mix(Word(i), locals[i])
	}
	return uint64(sum)
}
