package sim

// Lock is a reentrant, unfair lock. It is a field of a heap record.
type Lock struct {
	Owner   ThreadID
	Holds   int32
	Waiters WaitList
}

// TryAcquire takes the lock if it is free or already the thread's.
func (l *Lock) TryAcquire(t *Thread) bool {
	if l.Owner != 0 && l.Owner != t.ID {
		return false
	}
	l.Owner = t.ID
	l.Holds++
	return true
}

// Acquire takes the lock, a field of the object on, or notes "waits" and waits to try again.
func (l *Lock) Acquire(t *Thread, reason *Reason, on Ref) Next {
	if l.TryAcquire(t) {
		return Proceed
	}
	t.Note("waits", int64(l.Owner))
	// A woken waiter that loses to a newcomer stays first in line.
	return t.wait(reason, on, &l.Waiters, Forever, t.Woken == BySignal)
}

// Release gives up one hold, and wakes the longest waiter when it was the last.
func (l *Lock) Release(w *World) {
	if l.Holds--; l.Holds == 0 {
		l.Owner = 0
		w.Signal(&l.Waiters)
	}
}

// ReleaseAll gives up every hold, as waiting on a condition does, and returns how many there were.
func (l *Lock) ReleaseAll(w *World) int32 {
	holds := l.Holds
	l.Holds = 1
	l.Release(w)
	return holds
}
