package view

import (
	"poolscope/internal/timeline"
)

const mostWaitsListed = 6

// Ending explains how a run ends: a paragraph, then a list if threads wait for good.
func (w Words) Ending(e *timeline.Ending) []Item {
	var headline []Item
	switch e.Kind {
	case timeline.Exited:
		if headline = w.phrase("ending.exited"); e.Daemons > 0 {
			headline = w.phrase("ending.daemons", plain(number(e.Daemons)))
		} else if e.MainThrew {
			headline = w.phrase("ending.threw")
		}
	case timeline.CalledExit:
		headline = w.phrase("ending.exit", plain(number(e.Value)))
	case timeline.Limited:
		headline = w.phrase("ending.limit."+e.Limit, plain(number(e.Value)))
	case timeline.IdleWorkers:
		if headline = w.phrase("ending.idle", plain(number(e.Idle))); e.MainThrew {
			headline = w.phrase("ending.idle-threw", plain(number(e.Idle)))
		}
	case timeline.Deadlock:
		headline = w.phrase("ending.deadlock")
	case timeline.Stuck:
		headline = w.phrase("ending.stuck")
	}
	items := []Item{group("paragraph", headline...)}
	if len(e.Waits) > 0 {
		items = append(items, w.waits(e.Waits))
	}
	return items
}

func (w Words) waits(waits []timeline.Wait) Item {
	list := group("list")
	for _, wait := range waits[:min(len(waits), mostWaitsListed)] {
		key := "ending.waits"
		switch {
		case wait.QueuedTask != 0 && wait.For != 0:
			key = "ending.waits-queued"
		case wait.QueuedTask != 0:
			key = "ending.waits-stranded"
		case wait.Lost:
			key = "ending.waits-lost"
		case wait.For != 0:
			key = "ending.waits-for"
		}
		list.add(group("entry", w.phrase(key, w.thread(wait.Thread), plain(w.say("wait."+wait.Reason.Name)),
			w.thread(wait.For), leaf("strong", w.taskName(wait.QueuedTask)))...))
	}
	if hidden := len(waits) - mostWaitsListed; hidden > 0 {
		list.add(leaf("entry", w.say("more", number(hidden))))
	}
	return list
}
