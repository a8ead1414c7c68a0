package vm

import (
	"time"

	"poolscope/pool/sim"
)

// monitor is the lock and wait set of an object. It exists only while it is held or waited for, in a list from a root.
type monitor struct {
	object, next sim.Ref
	lock         sim.Lock
	// arrivals holds blocked threads, newest first, until the lock's own line is empty. See line.
	arrivals sim.WaitList
	waitSet  sim.WaitList
}

var monitorType = sim.DefineType[monitor]("monitor")

// The waits on a monitor. Their WaitingOn is the monitor, which [Heap.Describe] shows as its object.
var (
	entering = &sim.Reason{
		Name: "monitor", Monitor: true,
		Holder: func(w *sim.World, on sim.Ref) sim.ThreadID { return sim.At[monitor](w, on).lock.Owner },
	}
	awaitingNotify = &sim.Reason{Name: "notify", Interruptible: true}
)

// monitorLink points at the reference to an object's monitor, or at the null that ends the list.
func monitorLink(w *sim.World, object sim.Ref) *sim.Ref {
	link := &w.Roots[monitorsRoot]
	for *link != 0 && sim.At[monitor](w, *link).object != object {
		link = &sim.At[monitor](w, *link).next
	}
	return link
}

func monitorOf(w *sim.World, object sim.Ref) (sim.Ref, *monitor) {
	ref := *monitorLink(w, object)
	if ref == 0 {
		ref = w.New(monitorType)
		*sim.At[monitor](w, ref) = monitor{object: object, next: w.Roots[monitorsRoot]}
		w.Roots[monitorsRoot] = ref
	}
	return ref, sim.At[monitor](w, ref)
}

// HoldsLock reports whether a thread owns an object's monitor.
func HoldsLock(t *sim.Thread, object sim.Ref) bool {
	ref := *monitorLink(t.World, object)
	return ref != 0 && sim.At[monitor](t.World, ref).lock.Owner == t.ID
}

// block puts a thread in line for the monitor. Up to JDK 24, HotSpot serves each batch of newcomers in reverse.
func (m *monitor) block(t *sim.Thread, self sim.Ref) sim.Next {
	if t.World.Code.JDK < 25 {
		return t.WaitFirst(entering, self, &m.arrivals, sim.Forever)
	}
	return t.Wait(entering, self, &m.lock.Waiters, sim.Forever)
}

// line lets the arrivals in when nobody is left before them. It must precede a release.
func (m *monitor) line(w *sim.World, self sim.Ref) {
	if m.lock.Waiters.First != 0 {
		return
	}
	for m.arrivals.First != 0 {
		w.Thread(m.arrivals.First).Wait(entering, self, &m.lock.Waiters, sim.Forever)
	}
}

func (r *run) lock(object sim.Ref) {
	if object == 0 {
		r.failOnNull()
	} else if _, m := monitorOf(r.World, object); m.lock.TryAcquire(r.thread) {
		r.next()
	} else {
		r.enter(awaitMonitor, sim.Word(object))
	}
}

func unlock(w *sim.World, object sim.Ref) {
	link := monitorLink(w, object)
	m := sim.At[monitor](w, *link)
	if m.lock.Holds == 1 {
		m.line(w, *link)
	}
	if m.lock.Release(w); m.lock == (sim.Lock{}) && m.arrivals.First == 0 && m.waitSet.First == 0 {
		*link = m.next
	}
}

type monitorFrame struct {
	object      sim.Ref
	limit       time.Duration
	holds       int32
	interrupted bool
}

// acquire takes a monitor or waits for it. A woken thread that loses to a newcomer stays first in line.
func acquire(t *sim.Thread, object sim.Ref) (*monitor, sim.Next) {
	self, m := monitorOf(t.World, object)
	if m.lock.Owner == 0 || t.Woken == sim.BySignal {
		return m, m.lock.Acquire(t, entering, self)
	}
	t.Note("waits", int64(m.lock.Owner))
	return m, m.block(t, self)
}

// awaitMonitor takes a monitor that was found held.
var awaitMonitor = sim.DefineInline("Object.monitorEnter()", sim.Act[monitorFrame]{
	Name: "enter",
	Do: func(t *sim.Thread, f *monitorFrame) sim.Next {
		_, next := acquire(t, f.object)
		return next
	},
})

// Leave implements [sim.Host]. A thread that ends takes its own monitor and notifies all who wait on it.
func (*Machine) Leave(t *sim.Thread) sim.Next {
	if *monitorLink(t.World, t.Object) == 0 {
		return sim.Proceed
	}
	m, next := acquire(t, t.Object)
	if next == sim.Proceed {
		t.Note("")
		t.World.SignalAll(&m.waitSet)
		unlock(t.World, t.Object)
	}
	return next
}

func failUnowned(t *sim.Thread) sim.Next {
	t.Note("unowned")
	if t.World.Code.JDK < 17 {
		return t.Fail("java.lang.IllegalMonitorStateException", "")
	}
	return t.Fail("java.lang.IllegalMonitorStateException", "current thread is not owner")
}

// Wait is Object.wait. It takes nanoseconds; 0 waits without limit.
var Wait = sim.DefineInline("Object.waitNanos(long)",
	sim.Act[monitorFrame]{
		Name: "wait",
		Do: func(t *sim.Thread, f *monitorFrame) sim.Next {
			w := t.World
			switch {
			case t.Woken != sim.NotWoken:
				f.interrupted = t.Woken == sim.ByInterrupt
				t.Note([...]string{sim.BySignal: "notified", sim.ByTimeout: "timeout", sim.ByInterrupt: "woken"}[t.Woken])
				return sim.Proceed
			case !HoldsLock(t, f.object):
				return failUnowned(t)
			case t.Interrupted:
				return t.FailInterrupted("")
			}
			self, m := monitorOf(w, f.object)
			m.line(w, self)
			f.holds = m.lock.ReleaseAll(w)
			deadline := sim.Forever
			if f.limit > 0 {
				deadline = w.After(f.limit)
			}
			t.Note("waits")
			return t.Wait(awaitingNotify, self, &m.waitSet, deadline)
		},
	},
	sim.Act[monitorFrame]{
		Name: "reenter",
		Do: func(t *sim.Thread, f *monitorFrame) sim.Next {
			m, next := acquire(t, f.object)
			if next != sim.Proceed {
				return next
			}
			if m.lock.Holds = f.holds; f.interrupted {
				return t.FailInterrupted("")
			}
			return sim.Proceed
		},
	},
)

// Notify and NotifyAll are the methods of Object.
var (
	Notify    = defineNotify("Object.notify()", 1)
	NotifyAll = defineNotify("Object.notifyAll()", sim.MaxThreadsEver)
)

// defineNotify moves waiters into the line for the monitor, where they stay blocked until it is released.
func defineNotify(name string, most int64) *sim.Proc {
	return sim.DefineInline(name, sim.Act[monitorFrame]{
		Name: "notify",
		Do: func(t *sim.Thread, f *monitorFrame) sim.Next {
			if !HoldsLock(t, f.object) {
				return failUnowned(t)
			}
			self, m := monitorOf(t.World, f.object)
			t.Note("nobody")
			for moved := int64(1); moved <= most && m.waitSet.First != 0; moved++ {
				waiter := t.World.Thread(m.waitSet.First)
				t.Note("", int64(waiter.ID), moved)
				// The first goes straight into an empty line, except in JDK 8's notifyAll.
				if m.lock.Waiters.First == 0 && (most == 1 || t.World.Code.JDK > 8) {
					waiter.Wait(entering, self, &m.lock.Waiters, sim.Forever)
				} else {
					m.block(waiter, self)
				}
			}
			return sim.Proceed
		},
	})
}
