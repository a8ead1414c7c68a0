package pool

import "poolscope/pool/sim"

// WorkerLock is the state of a worker's own lock. It is not reentrant, and is held while a task runs,
// so whoever can take it knows that the worker is idle.
type WorkerLock int8

// A new worker's lock cannot be taken, which keeps interrupts away until its thread runs.
const (
	LockNew  WorkerLock = -1
	LockFree WorkerLock = 0
	LockHeld WorkerLock = 1
)

type worker struct {
	pool, thread ref
	// task is the first task, and later the one in hand.
	task           ref
	label          sim.Label
	previous, next ref
	completed      int64
	lockWaiters    sim.WaitList
	lockHolder     sim.ThreadID
	lock           WorkerLock
	inSet, running bool
	leaving        departure
}

// departure is why a worker has left its loop.
type departure uint8

const (
	staying departure = iota
	drained
	stopped
	timedOut
	coreTimedOut
	surplus
	crashed
)

func (d departure) String() string {
	return [...]string{"", "drained", "stopped", "timed-out", "core-timed-out", "surplus", "crashed"}[d]
}

// WorkerType is the Runnable that a pool gives to its thread factory.
var WorkerType = sim.DefineType[worker]("java.util.concurrent.ThreadPoolExecutor$Worker")

func workerAt(t *thread, w ref) *worker { return sim.At[worker](t.World, w) }

func (w *worker) tryLock(t *thread) bool {
	if w.lock != LockFree {
		return false
	}
	w.lock, w.lockHolder = LockHeld, t.ID
	return true
}

func (w *worker) unlock(t *thread) {
	w.lock, w.lockHolder = LockFree, 0
	t.World.Signal(&w.lockWaiters)
}

var waitingForOwnLock = &sim.Reason{
	Name:   "workerLock",
	Holder: func(w *sim.World, on ref) sim.ThreadID { return sim.At[worker](w, on).lockHolder },
}

func addToSet(t *thread, added ref) {
	p, w := poolOf(t), workerAt(t, added)
	if p.lastWorker == 0 {
		p.firstWorker = added
	} else {
		workerAt(t, p.lastWorker).next = added
	}
	w.previous, w.inSet, p.lastWorker = p.lastWorker, true, added
	p.size++
	p.largest = max(p.largest, p.size)
}

func removeFromSet(t *thread, removed ref) {
	p, w := poolOf(t), workerAt(t, removed)
	if !w.inSet {
		return
	}
	if w.previous == 0 {
		p.firstWorker = w.next
	} else {
		workerAt(t, w.previous).next = w.next
	}
	if w.next == 0 {
		p.lastWorker = w.previous
	} else {
		workerAt(t, w.next).previous = w.previous
	}
	w.previous, w.next, w.inSet = 0, 0, false
	p.size--
}
