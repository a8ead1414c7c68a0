package sim

import (
	"container/heap"
	"iter"
	"unsafe"
)

// Reason is a kind of wait.
type Reason struct {
	// Name is a word for onlookers, such as "sleep" or "future".
	Name          string
	Interruptible bool
	// Monitor makes the thread report BLOCKED, and Busy makes it report RUNNABLE.
	Monitor, Busy bool
	// Holder, if set, finds the thread that keeps a waiter on this object waiting. Zero is none.
	Holder func(w *World, on Ref) ThreadID
}

// Wake says why a wait ended.
type Wake uint8

// NotWoken means that the action is running for the first time.
const (
	NotWoken Wake = iota
	BySignal
	ByTimeout
	ByInterrupt
)

// WaitList is a queue of threads, oldest first. It is a field of a heap record and is linked through the threads.
type WaitList struct{ First, Last ThreadID }

// Wait blocks the thread until it is woken or the deadline comes; then the present action runs again.
// The thread joins the end of list, which is nil or a field of the object on.
func (t *Thread) Wait(reason *Reason, on Ref, list *WaitList, deadline Instant) Next {
	return t.wait(reason, on, list, deadline, false)
}

// WaitFirst is Wait for a thread that keeps its place at the head of the list.
func (t *Thread) WaitFirst(reason *Reason, on Ref, list *WaitList, deadline Instant) Next {
	return t.wait(reason, on, list, deadline, true)
}

func (t *Thread) wait(reason *Reason, on Ref, list *WaitList, deadline Instant, first bool) Next {
	w := t.World
	t.unlink()
	t.Status, t.Reason, t.WaitingOn, t.Deadline, t.WaitingSince = Waiting, reason, on, deadline, w.Now
	if list != nil {
		t.listOffset = int32(uintptr(unsafe.Pointer(list)) - uintptr(unsafe.Pointer(&w.Heap[on])))
		t.link(list, first)
	}
	if deadline != Forever {
		w.waits++
		t.waitNumber = w.waits
		t.timerIndex = int32(len(w.timers))
		w.timers = append(w.timers, t.ID)
		heap.Fix((*timerOrder)(w), int(t.timerIndex))
	}
	t.Fuel, t.pace = 0, pace{work: t.pace.work}
	return stay
}

// Wake makes a waiting thread ready, behind those that already are.
func (t *Thread) Wake(why Wake) {
	if t.Status == Waiting && t.WaitingSince < t.World.Now {
		t.pace.work = 0
	}
	t.unlink()
	t.Status, t.Woken = Ready, why
	t.link(&t.World.ready, false)
}

// Yield sends a ready thread behind the other ready ones.
func (t *Thread) Yield() { t.Wake(NotWoken) }

// Signal wakes the longest waiter of a list and returns it, or nil.
func (w *World) Signal(list *WaitList) *Thread {
	if list.First == 0 {
		return nil
	}
	t := w.Thread(list.First)
	t.Wake(BySignal)
	return t
}

// SignalAll wakes every waiter of a list, oldest first.
func (w *World) SignalAll(list *WaitList) {
	for list.First != 0 {
		w.Signal(list)
	}
}

// Waiters yields the threads of a list, oldest first.
func (w *World) Waiters(list WaitList) iter.Seq[*Thread] {
	return func(yield func(*Thread) bool) {
		for id := list.First; id != 0; id = w.Thread(id).next {
			if !yield(w.Thread(id)) {
				return
			}
		}
	}
}

func (t *Thread) link(list *WaitList, first bool) {
	switch w := t.World; {
	case list.First == 0:
		*list = WaitList{t.ID, t.ID}
	case first:
		t.next, w.Thread(list.First).previous, list.First = list.First, t.ID, t.ID
	default:
		t.previous, w.Thread(list.Last).next, list.Last = list.Last, t.ID, t.ID
	}
}

// unlink takes the thread out of whatever list and timer its status puts it in.
func (t *Thread) unlink() {
	w := t.World
	var list *WaitList
	switch t.Status {
	case Ready:
		list = &w.ready
	case Waiting:
		if t.listOffset != 0 {
			list = (*WaitList)(unsafe.Add(unsafe.Pointer(&w.Heap[t.WaitingOn]), t.listOffset))
		}
		if t.Deadline != Forever {
			heap.Remove((*timerOrder)(w), int(t.timerIndex))
		}
		if t.Reason == Spinning {
			w.spinners--
		}
	}
	if list != nil {
		if t.previous == 0 {
			list.First = t.next
		} else {
			w.Thread(t.previous).next = t.next
		}
		if t.next == 0 {
			list.Last = t.previous
		} else {
			w.Thread(t.next).previous = t.previous
		}
	}
	t.previous, t.next, t.listOffset, t.Reason, t.WaitingOn = 0, 0, 0, nil, 0
}
