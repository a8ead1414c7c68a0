package pool

import "poolscope/pool/sim"

// queueQueries are the queue's methods that never wait.
var queueQueries = []*sim.Proc{
	queueQuery("size()", "count", func(q *queue, _ word) word { return word(q.visible()) }),
	queueQuery("isEmpty()", "look", func(q *queue, _ word) word { return sim.Bool(q.visible() == 0) }),
	queueQuery("remainingCapacity()", "look", (*queue).remainingCapacity),
	queueQuery("peek()", "look", func(q *queue, _ word) word { return q.peek(0) }),
	queueQuery("peekLast()", "look", func(q *queue, _ word) word { return q.peek(q.visible() - 1) }),
	queueQuery("toArray()", "look", func(q *queue, _ word) word { return q.array(q.items()) }),
	queueQuery("getWaitingConsumerCount()", "look", (*queue).countTakers),
	queueQuery("clear()", "empty", func(q *queue, _ word) word { q.removeAll(); return 0 }),
	queueQuery("drainAll()", "empty", func(q *queue, _ word) word {
		return q.array(append(q.drainDue(Unbounded), q.removeAll()...))
	}),
	sim.DefineInline("BlockingQueue.drain(int)", sim.Act[drainFrame]{Name: "empty", Do: func(t *thread, f *drainFrame) next {
		q := queueOf(t, f.queue)
		return q.leave(q.array(q.drainDue(int(int32(f.most)))))
	}}),
	queueQuery("contains(Object)", "look", func(q *queue, item word) word { return sim.Bool(q.find(ref(item)) >= 0) }),
	queueQuery("remove(Object)", "remove", (*queue).remove),
}

type (
	queryFrame struct{ queue, argument ref }
	drainFrame struct {
		queue ref
		most  int64
	}
)

func queueQuery(signature, action string, answer func(q *queue, argument word) word) *sim.Proc {
	return sim.DefineInline("BlockingQueue."+signature, sim.Act[queryFrame]{Name: action, Do: func(t *thread, f *queryFrame) next {
		q := queueOf(t, f.queue)
		result := answer(q, word(f.argument))
		t.Note("", int64(q.visible()))
		return q.leave(result)
	}})
}

// visible is the size that the queue admits to.
func (q *queue) visible() int {
	if q.Storeless {
		return 0
	}
	return q.size()
}

func (q *queue) remainingCapacity(word) word {
	switch {
	case q.Storeless:
		return 0
	case q.Ordered || q.HandsOff:
		return Unbounded
	}
	return word(q.record().capacity - q.record().size)
}

func (q *queue) peek(position int) word {
	if q.visible() == 0 {
		return 0
	}
	return word(q.at(position).item)
}

func (q *queue) countTakers(word) (count word) {
	for range q.t.World.Waiters(q.record().takers) {
		count++
	}
	return count
}

func (q *queue) find(item ref) int {
	for i := 0; item != 0 && i < q.visible(); i++ {
		if q.at(i).item == item || q.overridesEquals(item) && q.call(selEquals, item, word(q.at(i).item)) != 0 {
			return i
		}
	}
	return -1
}

// overridesEquals spares a search for a Future, the usual case, one call per element.
func (q *queue) overridesEquals(item ref) bool {
	equals := q.t.World.TypeOf(item).Method(selEquals)
	return equals != nil && equals.Owner != "Object" && equals.Owner != "java.lang.Object"
}

func (q *queue) remove(item word) word {
	q.t.Holding = 0
	position := q.find(ref(item))
	if position >= 0 {
		q.discard(position, removedBy(q.t))
	}
	return sim.Bool(position >= 0)
}

// items lists the elements in storage order, which for a heap is not the order of taking.
func (q *queue) items() []word {
	items := make([]word, q.visible())
	for i := range items {
		items[i] = word(q.at(i).item)
	}
	return items
}

func (q *queue) drainDue(most int) (items []word) {
	place := removedBy(q.t)
	for len(items) < most && q.headDue() <= q.t.World.Now && q.thrown == 0 {
		items = append(items, word(q.discard(0, place)))
	}
	return items
}

// removeAll empties the queue from its end, which needs no comparison, and returns the elements in storage order.
func (q *queue) removeAll() []word {
	items, place := q.items(), removedBy(q.t)
	for i := range items {
		move(q.t, q.record().pool, q.at(i).label, place)
	}
	for i := len(items) - 1; i >= 0; i-- {
		q.extract(i)
	}
	return items
}

func (q *queue) array(items []word) word {
	w := q.t.World
	array := w.Code.Host.NewArray(w, len(items))
	copy(w.Words(array), items)
	return word(array)
}
