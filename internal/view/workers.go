package view

import (
	"poolscope/pool"
	"poolscope/pool/sim"
)

const (
	// Past mostCards each worker is a small tile, and past mostTiles the rest are only counted.
	mostCards = 6
	mostTiles = 48
	// Up to this maximum, the gauge has a segment for each worker and the set shows its vacancies.
	mostSegments = 12
)

func (s *Scene) workers() []Item {
	head := group("panel-head", leaf("heading", s.say("workers")))
	p := s.shown
	if p == nil {
		return []Item{head}
	}
	head.add(s.gauge())
	count := max(p.Size, p.Ctl.Count())
	set := group("set").when(count > mostCards, "tiles")
	busy, shown := 0, 0
	for worker := range p.Workers() {
		if worker.Task != 0 {
			busy++
		}
		if shown < mostTiles || worker.Thread.ID == s.told.Thread {
			set.add(s.worker(worker, count > mostCards))
			shown++
		}
	}
	for i := p.Size; i < min(count, p.Size+mostCards); i++ {
		set.add(leaf("reserved", s.say("worker.reserved")))
	}
	for i := count; p.Max <= mostCards && i < p.Max || i == 0; i++ {
		set.add(leaf("vacancy", ""))
	}
	if shown < p.Size {
		set.add(leaf("more", "+"+number(p.Size-shown)))
	}
	items := []Item{head, set}
	if count > mostCards {
		items = append(items, leaf("summary", s.say("workers.summary", number(p.Size), number(busy), number(p.Size-busy))))
	}
	return append(items, s.mainLock())
}

func (s *Scene) mainLock() Item {
	lock := s.shown.MainLock
	if lock.Owner == 0 {
		return group("main-lock", s.phrase("mainLock.free")...)
	}
	item := group("main-lock", s.phrase("mainLock.held", s.thread(lock.Owner))...).when(true, "held")
	for waiter := range s.World.Waiters(lock.Waiters) {
		item.add(s.phrase("mainLock.waiter", s.thread(waiter.ID))...)
		break
	}
	return item
}

// gauge shows core and maximum as marks on the count. They are not kinds of worker.
func (s *Scene) gauge() Item {
	p := s.shown
	count, maximum := p.Ctl.Count(), number(p.Max)
	scale := max(p.Max, p.Core, count)
	if p.Max == pool.Unbounded {
		maximum, scale = "∞", max(p.Core, count)+2
	}
	track := group("track", Item{Kind: "level", Extent: float64(count) / float64(scale)})
	for i := 1; scale <= mostSegments && i < scale; i++ {
		track.add(Item{Kind: "notch", Start: float64(i) / float64(scale)})
	}
	track.add(Item{Kind: "core-mark", Start: float64(p.Core) / float64(scale)})
	gauge := group("gauge", leaf("note", s.say("gauge.core", number(p.Core))).when(true, "of-core"), track, leaf("note", s.say("gauge.max", maximum)))
	gauge.Label = s.say("gauge", number(count), number(p.Core), maximum)
	return gauge
}

func (s *Scene) worker(w pool.Worker, tile bool) Item {
	t := w.Thread
	activity, words := "idle", s.say("worker.idle")
	switch {
	case w.Running && t.Status == sim.Waiting && t.Reason != sim.Sleeping && !t.Reason.Busy:
		// In a demo a sleep stands for work. Any other wait is worth telling.
		activity, words = "blocked", s.doing(t)
	case w.Running:
		activity, words = "running", s.say("worker.running", s.taskName(w.Task))
	case w.Task != 0:
		activity, words = "starting", s.say("worker.holding", s.taskName(w.Task))
	case w.Leaving:
		activity, words = "leaving", s.say("worker.leaving")
	case w.Lock == pool.LockNew:
		activity, words = "starting", s.say("worker.starting")
	case t.Status != sim.Waiting:
		words = s.say("worker.seeking")
	}
	card := Item{Kind: "worker", Key: "thread " + number(t.ID), State: activity, Thread: t.ID}.when(t.ID == s.told.Thread, "current")
	hand := group("hand")
	// A periodic task may have moved on while its worker is still winding up.
	if at, _ := s.run.Whereabouts(w.Task, s.position); at.Place == pool.Assigned && !w.Running || at.Place == pool.Started && at.Thread == t.ID {
		hand.add(s.chip(w.Task))
	}
	if tile {
		card.add(hand, leaf("unseen", s.thread(t.ID).Text+": "+words))
		return card
	}
	card.add(s.tag(t.ID), leaf("activity", words), hand, s.meter(w), s.workerDetails(w))
	return card
}

// meter is how much of a task's time has passed, which the recording knows, or how much of an idle worker's patience.
func (s *Scene) meter(w pool.Worker) Item {
	t := w.Thread
	from, until := t.WaitingSince, sim.Forever
	idle := w.Task == 0 && t.Status == sim.Waiting
	if idle {
		until = t.Deadline
	} else if story, done := s.run.Story(w.Task, s.run.Len()), len(s.run.Story(w.Task, s.position)); w.Running && done > 0 && done < len(story) {
		from, until = s.run.TimeAt(int(story[done-1].At)), s.run.TimeAt(int(story[done].At))
	}
	level := Item{Kind: "level", Key: number(w.Task)}
	if until != sim.Forever && until > from {
		level.Extent = min(1, float64(s.World.Now-from)/float64(until-from))
	}
	return group("meter", level).when(idle && until != sim.Forever, "timed")
}

func (s *Scene) workerDetails(w pool.Worker) Item {
	lock := s.say("lock." + number(int(w.Lock)+1))
	if w.Lock == pool.LockHeld && w.LockHolder != w.Thread.ID {
		lock = s.say("lock.other", s.thread(w.LockHolder).Text)
	}
	flag := "flag.clear"
	if w.Thread.Interrupted {
		flag = "flag.set"
	}
	return group("details", leaf("thread-state", w.Thread.State()),
		leaf("lock", lock).when(w.Lock != pool.LockFree, "held"), leaf("flag", s.say(flag)).when(w.Thread.Interrupted, "raised"))
}
