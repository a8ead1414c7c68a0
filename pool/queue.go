package pool

import (
	"math"

	"poolscope/pool/sim"
)

// QueueKind is one of the JDK's blocking queues.
type QueueKind uint8

// DelayedWorkQueue is the scheduled pool's own.
const (
	ArrayBlockingQueue QueueKind = iota
	LinkedBlockingQueue
	LinkedBlockingDeque
	SynchronousQueue
	LinkedTransferQueue
	PriorityBlockingQueue
	DelayQueue
	DelayedWorkQueue
)

// QueueTraits is all that tells one kind of queue from another.
type QueueTraits struct {
	Name string
	// Ordered queues are binary heaps, and Delayed ones give up their head only when it is due.
	Ordered, Delayed bool
	// HandsOff gives an element straight to a waiting taker. Other queues only wake one, and another may get there first.
	HandsOff bool
	// Storeless queues report no elements.
	Storeless bool
	// cascades signals only on becoming non-empty or non-full, and each woken thread signals the next.
	cascades bool
}

var queueTraits = [...]QueueTraits{
	ArrayBlockingQueue:    {Name: "ArrayBlockingQueue"},
	LinkedBlockingQueue:   {Name: "LinkedBlockingQueue", cascades: true},
	LinkedBlockingDeque:   {Name: "LinkedBlockingDeque"},
	SynchronousQueue:      {Name: "SynchronousQueue", HandsOff: true, Storeless: true},
	LinkedTransferQueue:   {Name: "LinkedTransferQueue", HandsOff: true},
	PriorityBlockingQueue: {Name: "PriorityBlockingQueue", Ordered: true},
	DelayQueue:            {Name: "DelayQueue", Ordered: true, Delayed: true},
	DelayedWorkQueue:      {Name: "DelayedWorkQueue", Ordered: true, Delayed: true},
}

// Traits describes the kind.
func (k QueueKind) Traits() *QueueTraits { return &queueTraits[k] }

// Unbounded is the capacity of a queue that was given none.
const Unbounded = math.MaxInt32

// QueueConfig is the arguments of a queue's constructor.
type QueueConfig struct {
	Kind QueueKind
	// Capacity bounds the array and linked queues. Zero means Unbounded.
	Capacity int
	// Fair makes a SynchronousQueue serve the longest waiter instead of the newest.
	Fair bool
}

type queueRecord struct {
	// ring is an array of entries, which grows as needed.
	ring             ref
	head, size       int32
	capacity         int32
	leader           sim.ThreadID
	takers, putters  sim.WaitList
	pool             sim.Root
	kind             QueueKind
	fair, holdsTasks bool
}

type entry struct {
	item  ref
	label sim.Label
	// giver waits until the item is taken.
	giver sim.ThreadID
}

// QueueType is every blocking queue. A queue holds any objects and needs no pool.
//
// A host's type for an ordered queue adds order(Object,Object), which compares two elements,
// and may add admit(Object), which throws for an element that cannot be compared.
var QueueType = sim.DefineType[queueRecord]("java.util.concurrent.BlockingQueue")

var (
	entryType = sim.DefineType[entry]("queue entry")
	ringType  = sim.DefineArrayType("queue ring", sim.RefArray)
)

var (
	selOffer     = sim.Select("offer(Object)")
	selTake      = sim.Select("take()")
	selPoll      = sim.Select("poll()")
	selPollTimed = sim.Select("poll(long,TimeUnit)")
	selRemove    = sim.Select("remove(Object)")
	selIsEmpty   = sim.Select("isEmpty()")
	selSize      = sim.Select("size()")
	selToArray   = sim.Select("toArray()")
	selDrainAll  = sim.Select("drainAll()")
	selOrder     = sim.Select("order(Object,Object)")
	selAdmit     = sim.Select("admit(Object)")
	selGetDelay  = sim.Select("getDelay(TimeUnit)")
)

func init() {
	QueueType.Bind(insertions...)
	QueueType.Bind(takings...)
	QueueType.Bind(queueQueries...)
}

// InitQueue sets up a fresh [QueueType] object.
func InitQueue(w *sim.World, object sim.Ref, config QueueConfig) {
	if config.Capacity == 0 {
		config.Capacity = Unbounded
	}
	*sim.At[queueRecord](w, object) = queueRecord{kind: config.Kind, capacity: int32(config.Capacity), fair: config.Fair}
}

// queue is a queue in the hands of one thread, for the length of one action.
type queue struct {
	t   *thread
	ref ref
	*QueueTraits
	// thrown is the first exception from an element's or comparator's own code.
	thrown ref
}

func queueOf(t *thread, object ref) *queue {
	return &queue{t: t, ref: object, QueueTraits: sim.At[queueRecord](t.World, object).kind.Traits()}
}

// throwsAtOnce reports whether a method that could wait throws for an interrupted thread even if it need not.
func (q *queue) throwsAtOnce(p patience) bool {
	switch {
	case p == notAtAll || !q.t.Interrupted:
		return false
	case q.HandsOff:
		return p == withoutLimit && q.t.World.Code.JDK >= 25
	case q.record().kind == LinkedBlockingDeque:
		return p == untilDeadline
	}
	return true
}

func (q *queue) record() *queueRecord { return sim.At[queueRecord](q.t.World, q.ref) }
func (q *queue) size() int            { return int(q.record().size) }
func (q *queue) full() bool           { return q.record().size >= q.record().capacity }

func (r *queueRecord) slot(w *sim.World, i int) *word {
	ring := w.Words(r.ring)
	return &ring[(int(r.head)+i)&(len(ring)-1)]
}

func (q *queue) slot(i int) *word { return q.record().slot(q.t.World, i) }
func (q *queue) at(i int) *entry  { return sim.At[entry](q.t.World, ref(*q.slot(i))) }

// call runs an element's or comparator's code within this action.
func (q *queue) call(s sim.Selector, receiver ref, args ...word) word {
	if q.thrown != 0 {
		return 0
	}
	var result word
	result, q.thrown = q.t.CallNow(s, receiver, args...)
	return result
}

// leave returns from a queue method, unless someone else's code threw in it.
func (q *queue) leave(result word) next {
	if q.thrown != 0 {
		return q.t.Throw(q.thrown)
	}
	return q.t.Return(result)
}

func (q *queue) makeRoom() {
	w, size := q.t.World, q.size()
	if old := q.record().ring; old == 0 || size == w.Len(old) {
		ring := w.NewArray(ringType, max(2, 2*size))
		for i := range size {
			w.Words(ring)[i] = *q.slot(i)
		}
		q.record().ring, q.record().head = ring, 0
	}
}

// store adds an entry at the tail, at the front of a deque, or where a heap wants it.
func (q *queue) store(e entry, atFront bool) (position int) {
	w := q.t.World
	q.t.Progress()
	q.makeRoom()
	stored := w.New(entryType)
	*sim.At[entry](w, stored) = e
	switch position = q.size(); {
	case q.Ordered:
		if position = q.siftUp(position, stored); q.thrown != 0 {
			return position
		}
	case atFront:
		position = 0
		q.record().head = (q.record().head - 1) & int32(w.Len(q.record().ring)-1)
	}
	*q.slot(position) = word(stored)
	q.record().size++
	q.markDequeued(e, false)
	return position
}

// extract removes the entry at a position and tells those who were waiting for that.
func (q *queue) extract(position int) entry {
	w, e, wasFull := q.t.World, *q.at(position), q.full()
	last := q.size() - 1
	switch {
	case q.Ordered:
		q.removeFromHeap(position, last)
	case position == 0:
		*q.slot(0) = 0
		q.record().head = (q.record().head + 1) & int32(w.Len(q.record().ring)-1)
	default:
		for i := position; i < last; i++ {
			*q.slot(i) = *q.slot(i + 1)
		}
		*q.slot(last) = 0
	}
	r := q.record()
	if r.size--; r.size == 0 {
		// An empty queue looks the same whatever it once held.
		r.ring, r.head = 0, 0
	}
	if e.giver != 0 && w.Thread(e.giver).Status == sim.Waiting {
		w.Thread(e.giver).Wake(sim.BySignal)
	}
	if wasFull || !q.cascades {
		w.Signal(&r.putters)
	}
	q.markDequeued(e, true)
	q.t.Holding = e.label
	return e
}

func (q *queue) markDequeued(e entry, dequeued bool) {
	if q.record().kind == DelayedWorkQueue {
		futureAt(q.t, e.item).dequeued = dequeued
	}
}

// discard is extract for anyone but a taker.
func (q *queue) discard(position int, place Place) ref {
	e := q.extract(position)
	move(q.t, q.record().pool, e.label, place)
	return e.item
}
