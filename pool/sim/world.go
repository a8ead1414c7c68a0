package sim

import (
	"slices"
	"time"
)

// World is the whole state of a run.
type World struct {
	Code    *Code
	Heap    []Word
	Roots   []Ref
	Threads []*Thread
	Now     Instant
	// Steps counts the steps taken.
	Steps int
	// Labels is the last label handed out.
	Labels Label
	// Halted is set when the run was cut short.
	Halted *Halt
	// Restless moves the heap at every allocation and the stack at every call, and collects after every step.
	// Tests use it to expose pointers and references that were kept too long.
	Restless bool

	ready         WaitList
	timers        timerHeap
	waits         int64
	spinners      int
	userThreads   int
	nativeThreads int
	collectAt     int
	identities    Word
	outputDigest  Word
	clockRead     bool

	scratch
}

// scratch is working memory that means nothing between steps and is never copied.
type scratch struct {
	step   Step
	tracer tracer
	nested int
}

// Halt says why a run ended before its threads did: the program asked to exit, or it passed a limit.
type Halt struct {
	// Reason is "exit" or the name of a limit.
	Reason string
	// Value is the exit status or the limit.
	Value int
}

// NewWorld returns a world with no threads.
func NewWorld(code *Code) *World {
	return &World{Code: code, Heap: make([]Word, 1, 256), collectAt: minCollectWords}
}

// Clone returns an independent copy.
func (w *World) Clone() *World {
	clone := new(World)
	w.CopyTo(clone)
	return clone
}

// CopyTo makes another world a copy of this one, reusing its memory.
func (w *World) CopyTo(to *World) {
	old := *to
	*to = *w
	to.scratch = old.scratch
	to.Heap = append(old.Heap[:0], w.Heap...)
	to.Roots = append(old.Roots[:0], w.Roots...)
	to.timers = append(old.timers[:0], w.timers...)
	to.Threads = old.Threads[:min(len(old.Threads), len(w.Threads))]
	to.addBlankThreads(w.Threads[len(to.Threads):])
	for i, t := range w.Threads {
		target := to.Threads[i]
		stack := append(target.Stack[:0], t.Stack...)
		*target = *t
		target.World, target.Stack = to, stack
	}
}

// addBlankThreads makes room for copies of some threads in two allocations, however many they are.
func (w *World) addBlankThreads(models []*Thread) {
	words := 0
	for _, t := range models {
		words += len(t.Stack)
	}
	threads, stacks := make([]Thread, len(models)), make([]Word, words)
	w.Threads = slices.Grow(w.Threads, len(models))
	for i, t := range models {
		threads[i].Stack, stacks = stacks[:0:len(t.Stack)], stacks[len(t.Stack):]
		w.Threads = append(w.Threads, &threads[i])
	}
}

// NewLabel returns the next label, counting from 1.
func (w *World) NewLabel() Label {
	w.Labels++
	return w.Labels
}

// After returns the instant that lies a duration from now, saturating just short of Forever.
func (w *World) After(d time.Duration) Instant {
	return w.Now + Instant(min(max(d, 0), time.Duration(never-w.Now)))
}

// Deadline is After for the two arguments of a timed method.
func (w *World) Deadline(amount int64, unit Ref) Instant {
	return w.After(w.Code.Host.Duration(w, amount, unit))
}

// Finished reports whether the run is over: it was halted, or only daemon threads are left.
func (w *World) Finished() bool { return w.Halted != nil || w.userThreads == 0 }
