package pool

import (
	"time"

	"poolscope/pool/sim"
)

// taking is one of the methods that remove the next element.
type taking struct {
	patience patience
	fromTail bool
}

var takings = []*sim.Proc{
	taking{}.define("poll()"),
	taking{patience: untilDeadline}.define("poll(long,TimeUnit)"),
	taking{patience: withoutLimit}.define("take()"),
	taking{}.define("pollFirst()"),
	taking{patience: untilDeadline}.define("pollFirst(long,TimeUnit)"),
	taking{patience: withoutLimit}.define("takeFirst()"),
	taking{fromTail: true}.define("pollLast()"),
	taking{fromTail: true, patience: untilDeadline}.define("pollLast(long,TimeUnit)"),
	taking{fromTail: true, patience: withoutLimit}.define("takeLast()"),
}

// WaitingForElement is the wait of a taker, and so of an idle worker.
var WaitingForElement = &sim.Reason{Name: "element", Interruptible: true}

type takeFrame struct {
	queue ref
	timeout
	handed entry
}

func (m taking) define(signature string) *sim.Proc {
	return sim.DefineInline("BlockingQueue."+signature, sim.Act[takeFrame]{Name: "take", Do: m.take})
}

func (m taking) take(t *thread, f *takeFrame) next {
	w, q := t.World, queueOf(t, f.queue)
	first, mayWait := t.Woken == sim.NotWoken, m.patience != notAtAll
	if first {
		if failure, ok := f.start(t, m.patience); !ok {
			return failure
		}
	}
	if f.handed.item != 0 {
		t.Holding = f.handed.label
		t.Note("took")
		return t.Return(word(f.handed.item))
	}
	if q.record().leader == t.ID {
		q.record().leader = 0
	}
	deadline := f.deadline
	if t.Woken == sim.ByInterrupt || first && q.throwsAtOnce(m.patience) {
		return q.interruptTaker()
	}
	due := q.headDue()
	switch expired := w.Now >= deadline; {
	case q.thrown != 0:
		return q.leave(0)
	case due <= w.Now:
		return q.leave(word(q.takeNext(m.fromTail)))
	case mayWait && t.Interrupted && (q.HandsOff || !expired):
		return q.interruptTaker()
	case expired && first && mayWait && due != sim.Forever:
		// JDK 8's scheduled pool polls with no keep-alive until its head is due.
		t.Note("spins")
		return t.BusyWait()
	case expired:
		q.passOnLead(mayWait)
		t.Note("nothing")
		return t.Return(0)
	case due <= deadline && due != sim.Forever && q.record().leader == 0:
		// Only one taker, the leader, waits for the head's due time.
		q.record().leader = t.ID
		t.Note("leads", int64(due-w.Now))
		return q.lead(due)
	}
	t.Note("waits")
	return t.Wait(WaitingForElement, q.ref, &q.record().takers, deadline)
}

// lead waits until the head is due. A real sleep starts and ends a little late, so a task comes before one that
// ends at the same time. Only a fixed delay drifts as sleeps do.
func (q *queue) lead(due sim.Instant) next {
	wait := q.t.Wait(WaitingForElement, q.ref, &q.record().takers, due)
	if q.record().kind == DelayedWorkQueue && futureAt(q.t, q.at(0).item).period >= 0 {
		q.t.WakeFirst()
	}
	return wait
}

// headDue is when the next element may be taken.
func (q *queue) headDue() sim.Instant {
	w := q.t.World
	switch {
	case q.size() == 0:
		return sim.Forever
	case !q.Delayed:
		return w.Now
	case q.record().kind == DelayedWorkQueue:
		return futureAt(q.t, q.at(0).item).due
	}
	unit := w.Code.Host.Nanoseconds(w)
	return w.After(time.Duration(q.call(selGetDelay, q.at(0).item, word(unit))))
}

func (q *queue) takeNext(fromTail bool) ref {
	position := 0
	if fromTail || q.Storeless && !q.record().fair {
		position = q.size() - 1
	}
	item := q.discard(position, Removed)
	q.t.Progress()
	if q.cascades && q.size() > 0 {
		q.t.World.Signal(&q.record().takers)
	}
	q.passOnLead(true)
	q.t.Note("took")
	return item
}

func (q *queue) interruptTaker() next {
	q.passOnLead(true)
	return q.t.FailInterrupted("")
}

// passOnLead makes sure that a taker who leaves a delay queue does not leave its head unwatched.
func (q *queue) passOnLead(mayHaveLed bool) {
	if r := q.record(); mayHaveLed && q.Delayed && r.leader == 0 && r.size > 0 {
		q.t.World.Signal(&r.takers)
	}
}
