package pool

import "poolscope/pool/sim"

// patience is how long a queue method waits.
type patience uint8

const (
	notAtAll patience = iota
	untilDeadline
	withoutLimit
)

// insertion is one of the methods that add an element.
type insertion struct {
	patience patience
	atFront  bool
	// transfers succeeds only once a taker has the element.
	transfers bool
}

var insertions = []*sim.Proc{
	insertion{}.define("offer(Object)"),
	insertion{patience: untilDeadline}.define("offer(Object,long,TimeUnit)"),
	insertion{patience: withoutLimit}.define("put(Object)"),
	insertion{atFront: true}.define("offerFirst(Object)"),
	insertion{atFront: true, patience: untilDeadline}.define("offerFirst(Object,long,TimeUnit)"),
	insertion{atFront: true, patience: withoutLimit}.define("putFirst(Object)"),
	insertion{}.define("offerLast(Object)"),
	insertion{patience: untilDeadline}.define("offerLast(Object,long,TimeUnit)"),
	insertion{patience: withoutLimit}.define("putLast(Object)"),
	insertion{transfers: true}.define("tryTransfer(Object)"),
	insertion{transfers: true, patience: untilDeadline}.define("tryTransfer(Object,long,TimeUnit)"),
	insertion{transfers: true, patience: withoutLimit}.define("transfer(Object)"),
}

// The waits of a thread that is adding to a queue.
var (
	waitingForRoom  = &sim.Reason{Name: "room", Interruptible: true}
	waitingForTaker = &sim.Reason{Name: "taker", Interruptible: true}
)

// timeout is the arguments of a timed method and the deadline that they give.
type timeout struct {
	amount   int64
	unit     ref
	deadline sim.Instant
}

func (d *timeout) start(t *thread, p patience) (next, bool) {
	switch p {
	case withoutLimit:
		d.deadline = sim.Forever
	case untilDeadline:
		if d.unit == 0 {
			return t.Fail("java.lang.NullPointerException", ""), false
		}
		d.deadline = t.World.Deadline(d.amount, d.unit)
	}
	return proceed, true
}

type insertFrame struct {
	queue, item ref
	timeout
}

func (m insertion) define(signature string) *sim.Proc {
	return sim.DefineInline("BlockingQueue."+signature, sim.Act[insertFrame]{Name: "insert", Do: m.insert})
}

func (m insertion) insert(t *thread, f *insertFrame) next {
	q := queueOf(t, f.queue)
	first, transfers := t.Woken == sim.NotWoken, m.transfers || q.Storeless
	if first {
		if f.item == 0 {
			t.Note("illegal")
			return t.Fail("java.lang.NullPointerException", "")
		}
		if failure, ok := f.start(t, m.patience); !ok {
			return failure
		}
	} else if transfers {
		return q.endTransfer()
	}
	// A queue that can never be full does not look at the flag.
	mayWait := m.patience != notAtAll && (transfers || !q.Ordered && !q.HandsOff)
	expired := t.World.Now >= f.deadline
	switch {
	case t.Woken == sim.ByInterrupt || first && mayWait && q.throwsAtOnce(m.patience):
		return t.FailInterrupted("")
	case q.HandsOff && q.record().takers.First != 0:
		q.handOff(q.entryFor(f.item))
		return t.Return(1)
	case !transfers && !q.full():
		return q.leave(sim.Bool(q.add(q.entryFor(f.item), m.atFront)))
	case mayWait && t.Interrupted && (transfers || !expired):
		return t.FailInterrupted("")
	case expired:
		t.Note("refused")
		return t.Return(0)
	case transfers:
		e, deadline := q.entryFor(f.item), f.deadline
		e.giver = t.ID
		q.add(e, false)
		t.Note("waits-for-taker")
		return t.Wait(waitingForTaker, q.ref, nil, deadline)
	}
	t.Note("waits")
	return t.Wait(waitingForRoom, q.ref, &q.record().putters, f.deadline)
}

func (q *queue) entryFor(item ref) entry {
	if !q.record().holdsTasks {
		return entry{item: item}
	}
	return entry{item: item, label: labelOf(q.t, item)}
}

func (q *queue) add(e entry, atFront bool) bool {
	t, w := q.t, q.t.World
	switch {
	case q.record().kind == DelayedWorkQueue && !w.Is(e.item, ScheduledTaskType):
		q.thrown = w.Code.Host.NewError(t, "java.lang.ClassCastException", "", 0)
	case q.Ordered && w.TypeOf(q.ref).Method(selAdmit) != nil:
		q.call(selAdmit, q.ref, word(e.item))
	}
	position := 0
	if q.thrown == 0 {
		position = q.store(e, atFront)
	}
	r := q.record()
	if q.thrown != 0 {
		t.Note("illegal")
		return false
	}
	switch {
	case q.Delayed && position == 0:
		r.leader = 0
		w.Signal(&r.takers)
	case !q.Delayed && (!q.cascades || r.size == 1):
		w.Signal(&r.takers)
	}
	if q.cascades && !q.full() {
		w.Signal(&r.putters)
	}
	move(t, r.pool, e.label, Queued)
	choose(t, e.label == 0 || poolIsOffering(t), "added", "added-task", int64(r.size), int64(e.label))
	return true
}

func (q *queue) handOff(e entry) {
	r := q.record()
	taker := q.t.World.Thread(r.takers.First)
	if q.Storeless && !r.fair {
		taker = q.t.World.Thread(r.takers.Last)
	}
	sim.Locals[takeFrame](taker).handed = e
	taker.Wake(sim.BySignal)
	move(q.t, r.pool, e.label, Assigned)
	q.t.Note("handed", int64(taker.ID))
}

// endTransfer runs when a giver wakes: it has succeeded unless its entry is still there.
func (q *queue) endTransfer() next {
	t := q.t
	for i := range q.size() {
		if q.at(i).giver == t.ID {
			if q.discard(i, Removed); t.Interrupted {
				return t.FailInterrupted("")
			}
			t.Note("refused")
			return t.Return(0)
		}
	}
	t.Note("taken")
	return t.Return(1)
}
