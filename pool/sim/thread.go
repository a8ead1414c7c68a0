package sim

// ThreadID counts a world's threads from 1, in the order they were created.
type ThreadID int32

// Status is where a thread is in its life.
type Status uint8

// The statuses, in the order a thread passes through them.
const (
	Unstarted Status = iota
	Ready
	Waiting
	Ended
)

// Thread is a stack of frames and what it waits for.
type Thread struct {
	World *World
	ID    ThreadID
	// Object is the thread as the program sees it, a [ThreadType]. It is null once the thread has ended.
	Object Ref
	Status Status
	// Daemon and Virtual may be changed until the thread starts. A virtual thread is simulated like any other.
	Daemon, Virtual bool
	// Interrupted is the interrupt flag. Set it with [Thread.Interrupt].
	Interrupted bool
	// Permit is LockSupport's permit.
	Permit bool
	// Threw says that the thread ended by an uncaught exception.
	Threw bool
	// Woken says why a wait ended, while the action that waited runs again.
	Woken Wake
	// Holding labels what the thread last took out of a queue.
	Holding Label

	Stack []Word
	Top   Frame

	// Reason, WaitingOn and Deadline describe the wait of a Waiting thread.
	Reason    *Reason
	WaitingOn Ref
	Deadline  Instant
	// WaitingSince is when the wait began.
	WaitingSince Instant

	// Fuel is how many loop turns an interpreter may run before it calls [Thread.Turn].
	Fuel int32
	// Lines counts the steps of interpreted code since the thread's last action,
	// so that an interpreter can fold a long computation into few steps.
	Lines int32

	name           string
	nameDigest     Word
	previous, next ThreadID
	listOffset     int32
	timerIndex     int32
	waitNumber     int64
	pace           pace
	exit           exit
}

// ThreadRecord is the first fields of a thread's object.
type ThreadRecord struct {
	ID      ThreadID
	Joiners WaitList
}

// ThreadType is java.lang.Thread. A host's threads are based on it and supply run().
var ThreadType = DefineType[ThreadRecord]("java.lang.Thread")

// NewThread gives a fresh [ThreadType] object its unstarted thread.
func (w *World) NewThread(object Ref, name string) *Thread {
	t := &Thread{World: w, ID: ThreadID(len(w.Threads) + 1), Object: object}
	t.SetName(name)
	w.Threads = append(w.Threads, t)
	At[ThreadRecord](w, object).ID = t.ID
	if t.ID > MaxThreadsEver {
		w.Halted = &Halt{Reason: HaltThreads, Value: MaxThreadsEver}
	}
	return t
}

// Thread returns the thread with an ID.
func (w *World) Thread(id ThreadID) *Thread { return w.Threads[id-1] }

// ThreadOf returns the thread of a [ThreadType] object.
func (w *World) ThreadOf(object Ref) *Thread { return w.Thread(At[ThreadRecord](w, object).ID) }

// Name returns the thread's name.
func (t *Thread) Name() string { return t.name }

// SetName renames the thread.
func (t *Thread) SetName(name string) { t.name, t.nameDigest = name, digestOf(name) }

// Alive reports whether the thread has started and not ended.
func (t *Thread) Alive() bool { return t.Status == Ready || t.Status == Waiting }

// State returns the name of the thread's java.lang.Thread.State.
func (t *Thread) State() string {
	switch {
	case t.Status == Unstarted:
		return "NEW"
	case t.Status == Ended:
		return "TERMINATED"
	case t.Status == Ready || t.Reason.Busy:
		return "RUNNABLE"
	case t.Reason.Monitor:
		return "BLOCKED"
	case t.Deadline != Forever:
		return "TIMED_WAITING"
	}
	return "WAITING"
}

// Interrupt sets the flag and ends an interruptible wait.
func (t *Thread) Interrupt() {
	t.Interrupted = true
	if t.Status == Waiting && t.Reason.Interruptible {
		t.Wake(ByInterrupt)
	}
}

// TakeInterrupt reads and clears the flag, as Thread.interrupted does.
func (t *Thread) TakeInterrupt() bool {
	was := t.Interrupted
	t.Interrupted = false
	return was
}
