package view

import (
	"time"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// mostQueuedChips fills one row, or three levels of a heap.
const mostQueuedChips = 7

// poolWorld is the world that the pool on show was read from.
func (s *Scene) poolWorld() *sim.World {
	if s.preview {
		return s.run.FirstPool()
	}
	return s.World
}

func (s *Scene) queue() []Item {
	head := group("panel-head", leaf("heading", s.say("queue")))
	if s.shown == nil {
		return []Item{head}
	}
	q := s.shown.Queue
	name := simpleName(s.poolWorld().TypeOf(q.Object).Name)
	if q.Traits == nil {
		head.add(leaf("class-name", name))
		return []Item{head, group("slots", leaf("note", s.say("queue.own")))}
	}
	if name == "" {
		name = q.Traits.Name
	}
	fill, bounded := number(q.Size)+"/∞", q.Capacity != pool.Unbounded
	if bounded {
		fill = number(q.Size) + "/" + number(q.Capacity)
	} else if q.Traits.Storeless {
		fill = "0/0"
	}
	head.add(leaf("fill", fill).when(q.Size == q.Capacity, "full"), leaf("class-name", name))

	slots := group("slots").when(q.Traits.Ordered, "heap").when(q.Traits.Storeless, "storeless").when(!bounded && !q.Traits.Storeless, "endless")
	drawn := min(q.Size, mostQueuedChips)
	if q.Size > drawn && !q.Traits.Ordered {
		// The count of the rest needs room in the row.
		drawn -= 2
	}
	for i := range drawn {
		slots.add(s.queued(i))
	}
	if hidden := q.Size - drawn; hidden > 0 {
		slots.add(leaf("more", "+"+number(hidden)))
	}
	for i := q.Size; bounded && i < min(q.Capacity, mostQueuedChips) || i == 0 && !q.Traits.Storeless; i++ {
		slots.add(leaf("slot", ""))
	}
	if bounded && q.Capacity > mostQueuedChips && q.Size < mostQueuedChips {
		slots.Children[mostQueuedChips-1] = leaf("more", "⋯")
	}
	if q.Traits.Storeless && q.Size == 0 {
		slots.add(leaf("note", s.say("queue.storeless")))
	}
	return []Item{head, slots, leaf("queue-order", s.say("queue.order."+q.Traits.Name))}
}

func (s *Scene) queued(position int) Item {
	object, label := s.shown.Queue.At(position)
	item := group("queued", s.chip(label)).keyed("queued " + number(label))
	if future, ok := pool.FutureOf(s.World, object); ok && future.State >= pool.FutureCancelled {
		item.add(leaf("note", s.say("place.cancelled")))
	} else if ok && s.shown.Queue.Traits.Delayed {
		item.add(leaf("note", s.duration(time.Duration(max(0, future.Due-s.World.Now)))))
	}
	return item
}
