package sim

import "time"

// The methods of a thread's object that a host supplies or overrides.
var (
	Run             = Select("run()")
	StartThread     = Select("start()")
	InterruptThread = Select("interrupt()")
	// DispatchUncaught is called on a thread that is dying of an exception.
	DispatchUncaught = Select("dispatchUncaughtException(Throwable)")
)

// The waits of Thread's own methods.
var (
	Sleeping = &Reason{Name: "sleep", Interruptible: true}
	Joining  = &Reason{Name: "join", Interruptible: true, Holder: func(w *World, on Ref) ThreadID { return w.ThreadOf(on).ID }}
)

const (
	// MaxThreads is how many threads may be alive at once, virtual ones apart. A start past it throws OutOfMemoryError.
	MaxThreads = 20_000
	// MaxThreadsEver is how many threads a world may create. It keeps them all, so one more halts it with [HaltThreads].
	MaxThreadsEver = 120_000
	// HaltThreads is the reason for that halt.
	HaltThreads = "threads"
)

func init() { ThreadType.Bind(start, interrupt, join) }

// Start makes an unstarted thread ready to call a procedure and then end.
func (t *Thread) Start(p *Proc, args ...Word) {
	t.Push(lifetime)
	t.Call(p, args...)
	t.Wake(NotWoken)
	t.count(1)
}

// count adds a thread to its world's figures of live threads, or takes it out.
func (t *Thread) count(change int) {
	if !t.Daemon {
		t.World.userThreads += change
	}
	if !t.Virtual {
		t.World.nativeThreads += change
	}
}

type lifetimeFrame struct{ uncaught Ref }

// lifetime is the bottom frame of every thread.
var lifetime = Define("Thread.lifetime()", "",
	Act[lifetimeFrame]{
		Name:  "run",
		Then:  func(*Thread, *lifetimeFrame, Word) Next { return "end" },
		Catch: func(_ *Thread, f *lifetimeFrame, thrown Ref) Next { f.uncaught = thrown; return Proceed },
	},
	Act[lifetimeFrame]{
		Name: "uncaught",
		Do:   func(t *Thread, f *lifetimeFrame) Next { return t.Invoke(DispatchUncaught, t.Object, Word(f.uncaught)) },
		Catch: func(t *Thread, _ *lifetimeFrame, thrown Ref) Next {
			t.Print("\nException: "+t.World.TypeOf(thrown).Name+` thrown from the UncaughtExceptionHandler in thread "`+t.name+"\"\n", true)
			return Proceed
		},
	},
	Act[lifetimeFrame]{
		Name: "end",
		Do: func(t *Thread, f *lifetimeFrame) Next {
			w := t.World
			if next := w.Code.Host.Leave(t); next != Proceed {
				return next
			}
			t.Threw = f.uncaught != 0
			w.SignalAll(&At[ThreadRecord](w, t.Object).Joiners)
			t.unlink()
			t.Status, t.Object, t.Stack, t.Top = Ended, 0, t.Stack[:0], 0
			t.count(-1)
			return stay
		},
	},
)

type threadFrame struct{ thread Ref }

var start = DefineInline("Thread.start()", Act[threadFrame]{
	Name: "start",
	Do: func(t *Thread, f *threadFrame) Next {
		switch started := t.World.ThreadOf(f.thread); {
		case started.Status != Unstarted:
			return t.Fail("java.lang.IllegalThreadStateException", "")
		case !started.Virtual && t.World.nativeThreads >= MaxThreads:
			return t.Fail("java.lang.OutOfMemoryError", "unable to create native thread")
		default:
			t.Note("started", int64(started.ID))
			started.Start(t.World.TypeOf(f.thread).Method(Run), Word(f.thread))
			return Proceed
		}
	},
})

var interrupt = DefineInline("Thread.interrupt()", Act[threadFrame]{
	Name: "interrupt",
	Do: func(t *Thread, f *threadFrame) Next {
		target := t.World.ThreadOf(f.thread)
		t.Note("", int64(target.ID))
		// Before JDK 14 the flag of a thread that is not alive was not kept.
		if target.Alive() || t.World.Code.JDK >= 14 {
			target.Interrupt()
		}
		return Proceed
	},
})

type joinFrame struct {
	thread Ref
	limit  time.Duration
}

// join takes nanoseconds; 0 waits without limit.
var join = DefineInline("Thread.joinNanos(long)", Act[joinFrame]{
	Name: "join",
	Do: func(t *Thread, f *joinFrame) Next {
		w := t.World
		record := At[ThreadRecord](w, f.thread)
		switch {
		case t.Woken == ByTimeout:
			t.Note("timeout", int64(record.ID))
			return Proceed
		case t.Woken != ByInterrupt && !w.Thread(record.ID).Alive():
			t.Note("ended", int64(record.ID))
			return Proceed
		case t.Interrupted:
			return t.FailInterrupted("")
		}
		t.Note("waits", int64(record.ID))
		deadline := Forever
		if f.limit > 0 {
			deadline = w.After(f.limit)
		}
		return t.Wait(Joining, f.thread, &record.Joiners, deadline)
	},
})

type sleepFrame struct{ duration time.Duration }

// Sleep is Thread.sleep. Its one argument is a time.Duration.
var Sleep = DefineInline("Thread.sleepNanos(long)", Act[sleepFrame]{
	Name: "sleep",
	Do: func(t *Thread, f *sleepFrame) Next {
		switch {
		case t.Interrupted:
			return t.FailInterrupted("sleep interrupted")
		case t.Woken == ByTimeout:
			t.Note("wakes", int64(f.duration))
			return Proceed
		}
		t.Note("waits", int64(f.duration))
		return t.Wait(Sleeping, 0, nil, t.World.After(f.duration))
	},
})
