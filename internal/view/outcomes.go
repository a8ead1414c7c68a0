package view

import (
	"slices"

	"poolscope/pool"
	"poolscope/pool/sim"
)

const (
	mostOutcomeChips = 8
	mostStoryEntries = 12
)

func (s *Scene) outcomes() []Item {
	if s.shown == nil {
		return nil
	}
	type pile struct {
		count int
		// latest holds the last tasks to arrive, as position<<32 | label so that it sorts by arrival.
		latest []int64
	}
	var piles [pool.Returned + 1]pile
	// Late tasks tend to arrive last, so from this end few displace one that is already kept.
	for task := sim.Label(s.run.TaskCount()); task > 0; task-- {
		story := s.run.Story(task, s.position)
		if len(story) == 0 {
			continue
		}
		if last := story[len(story)-1]; last.Value.Pool == s.shown.Root && last.Value.Place >= pool.Done {
			p := &piles[last.Value.Place]
			p.count++
			if arrival := int64(last.At)<<32 | int64(task); len(p.latest) < mostOutcomeChips || arrival > p.latest[0] {
				p.latest = append(p.latest, arrival)
				slices.Sort(p.latest)
				p.latest = p.latest[max(0, len(p.latest)-mostOutcomeChips):]
			}
		}
	}
	var items []Item
	for place := pool.Done; place <= pool.Returned; place++ {
		p := piles[place]
		if p.count == 0 && place > pool.Rejected {
			continue
		}
		chips := group("chips")
		if hidden := p.count - len(p.latest); hidden > 0 {
			chips.add(leaf("more", "…"))
		}
		for _, arrival := range p.latest {
			chips.add(s.chip(sim.Label(uint32(arrival))))
		}
		head := group("panel-head", leaf("heading", s.say("place."+place.String())), leaf("tally", number(p.count)))
		items = append(items, Item{Kind: "outcome", Key: place.String(), State: place.String(), Children: []Item{head, chips}}.when(p.count == 0, "empty"))
	}
	return items
}

// story is the whole life of the chosen task. Each entry leads to its step.
func (s *Scene) story() []Item {
	story := s.run.Story(s.Task, s.run.Len())
	if len(story) == 0 {
		return nil
	}
	head := group("panel-head", leaf("heading", s.say("story", s.taskName(s.Task))),
		Item{Kind: "close", Text: "×", Label: s.say("close"), Command: "task 0"})
	first := max(0, min(len(s.run.Story(s.Task, s.position))-mostStoryEntries/2, len(story)-mostStoryEntries))
	entries := group("chapters")
	for _, entry := range story[first:min(len(story), first+mostStoryEntries)] {
		who := Item{Kind: "thread", Thread: entry.Value.Thread, Text: s.shorten(s.run.ThreadName(entry.Value.Thread))}
		chapter := group("chapter", leaf("clock", s.clock(s.run.TimeAt(int(entry.At)))), leaf("strong", s.say("place."+entry.Value.Place.String())), who)
		chapter.Command = "seek " + number(entry.At)
		entries.add(chapter.when(int(entry.At) > s.position, "future"))
	}
	return []Item{head, entries}
}
