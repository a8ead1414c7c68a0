package view

import (
	"slices"
	"strings"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// With no pool to draw, the callers have the picture to themselves.
const mostCallers, mostCallersAlone = 3, 12

// callers are the live threads that are no pool's workers, and a worker while it is submitting.
func (s *Scene) callers() []Item {
	isWorker, working := map[sim.ThreadID]bool{}, map[sim.ThreadID]sim.Label{}
	for i := 0; i < len(s.pools) && !s.preview; i++ {
		for worker := range s.pools[i].Workers() {
			isWorker[worker.Thread.ID], working[worker.Thread.ID] = true, worker.Task
		}
	}
	cards, hidden, most, title := group("cards"), 0, mostCallers, "callers"
	if s.shown == nil {
		most, title = mostCallersAlone, "threads"
	}
	for _, t := range s.World.Threads {
		current := t.ID == s.told.Thread
		switch {
		case !t.Alive(), isWorker[t.ID] && (!current || s.inHand(t) == 0 || s.inHand(t) == working[t.ID]), !isWorker[t.ID] && s.wasWorker(t):
		case len(cards.Children) < most:
			cards.add(s.caller(t).when(current, "current"))
		case current:
			cards.Children[most-1] = s.caller(t).when(true, "current")
			fallthrough
		default:
			hidden++
		}
	}
	if len(cards.Children) == 0 {
		cards.add(s.caller(s.World.Threads[0]))
	}
	if hidden > 0 {
		cards.add(leaf("more", "+"+number(hidden)))
	}
	items := []Item{group("panel-head", leaf("heading", s.say(title))), cards}
	if slices.ContainsFunc(s.World.Threads, standsIn) {
		items = append(items, leaf("stand-in", s.say("callers.stand-in")))
	}
	return items
}

// standsIn reports whether a thread is one whose real scheduler is not modelled.
func standsIn(t *sim.Thread) bool {
	return t.Virtual || strings.HasPrefix(t.Name(), "ForkJoinPool")
}

// wasWorker reports whether a thread that is not in the set is a worker on its way out.
func (s *Scene) wasWorker(t *sim.Thread) bool {
	for frame := range t.Frames {
		if action := t.ActionAt(frame); action != nil && action.Proc.Name() == "processWorkerExit" {
			return true
		}
	}
	return t.Top == 0 && t.ID != 1
}

// inHand returns the task that a thread is submitting, or running as its caller, or 0.
func (s *Scene) inHand(t *sim.Thread) sim.Label {
	task := pool.Submitting(t)
	if at, _ := s.run.Whereabouts(task, s.position); at.Place == pool.Submitted || at.Place == pool.Started && at.Thread == t.ID {
		return task
	}
	return 0
}

func (s *Scene) caller(t *sim.Thread) Item {
	card := Item{Kind: "caller", Key: "caller " + number(t.ID), Thread: t.ID}.when(!t.Alive(), "ended")
	hand, words := group("hand"), s.doing(t)
	if task := s.inHand(t); task != 0 {
		hand.add(s.chip(task))
		if at, _ := s.run.Whereabouts(task, s.position); at.Place == pool.Started {
			words = s.say("worker.running", s.taskName(task))
		}
	}
	card.add(s.tag(t.ID), leaf("activity", words), hand, group("details", leaf("thread-state", t.State())))
	return card
}
