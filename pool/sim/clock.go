package sim

import (
	"container/heap"
	"time"
)

// timerHeap holds the threads in timed waits. The first has the earliest deadline, and of those the oldest wait.
type timerHeap []ThreadID

// timerOrder is the world as container/heap sees it.
type timerOrder World

func (o *timerOrder) thread(i int) *Thread { return o.Threads[o.timers[i]-1] }
func (o *timerOrder) Len() int             { return len(o.timers) }
func (o *timerOrder) Push(any)             { panic("sim: timers are appended, then fixed") }

func (o *timerOrder) Less(i, j int) bool {
	a, b := o.thread(i), o.thread(j)
	return a.Deadline < b.Deadline || a.Deadline == b.Deadline && a.waitNumber < b.waitNumber
}

func (o *timerOrder) Swap(i, j int) {
	o.timers[i], o.timers[j] = o.timers[j], o.timers[i]
	o.thread(i).timerIndex, o.thread(j).timerIndex = int32(i), int32(j)
}

func (o *timerOrder) Pop() any {
	o.timers = o.timers[:len(o.timers)-1]
	return nil
}

// WakeFirst puts a thread in a timed wait ahead of the others that have the same deadline.
func (t *Thread) WakeFirst() {
	t.waitNumber -= 1 << 62
	heap.Fix((*timerOrder)(t.World), int(t.timerIndex))
}

// AdvanceTo moves the clock forward and wakes every thread whose deadline has come.
func (w *World) AdvanceTo(now Instant) {
	w.Now = max(w.Now, now)
	for len(w.timers) > 0 && w.Thread(w.timers[0]).Deadline <= w.Now {
		w.Thread(w.timers[0]).Wake(ByTimeout)
	}
}

// ReadClock returns the time on behalf of a program, whose behaviour may depend on it from then on.
func (t *Thread) ReadClock() time.Duration {
	t.World.clockRead, t.pace.readClock = true, true
	t.spend(clockReadCost)
	return time.Duration(t.World.Now)
}
