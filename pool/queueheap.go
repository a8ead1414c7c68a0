package pool

import "poolscope/pool/sim"

// The ordered queues are binary heaps, so equal elements do not leave in the order they came.
// container/heap breaks ties differently, and the order of ties shows in programs' output.

func (q *queue) compare(a, b word) int32 {
	w := q.t.World
	first, second := sim.At[entry](w, ref(a)).item, sim.At[entry](w, ref(b)).item
	if q.record().kind == DelayedWorkQueue {
		return compareDueTimes(futureAt(q.t, first), futureAt(q.t, second))
	}
	return int32(q.call(selOrder, q.ref, word(first), word(second)))
}

// siftUp opens the place where an entry belongs, at or above a hole. It stops at an equal parent.
// If a comparison throws, nothing has moved.
func (q *queue) siftUp(hole int, rising ref) int {
	place := hole
	for place > 0 && q.compare(word(rising), *q.slot((place - 1) / 2)) < 0 {
		place = (place - 1) / 2
	}
	for ; hole > place && q.thrown == 0; hole = (hole - 1) / 2 {
		*q.slot(hole) = *q.slot((hole - 1) / 2)
	}
	return place
}

// removeFromHeap fills a hole with the last entry, which sinks or else rises.
// On a tie it prefers the left child, and it stops at an equal one.
func (q *queue) removeFromHeap(hole, last int) {
	moved, start := *q.slot(last), hole
	*q.slot(last) = 0
	if hole == last {
		return
	}
	for child := 2*hole + 1; child < last; child = 2*hole + 1 {
		if child+1 < last && q.compare(*q.slot(child), *q.slot(child + 1)) > 0 {
			child++
		}
		if q.compare(moved, *q.slot(child)) <= 0 {
			break
		}
		*q.slot(hole), hole = *q.slot(child), child
	}
	if hole == start {
		hole = q.siftUp(hole, ref(moved))
	}
	*q.slot(hole) = moved
}
