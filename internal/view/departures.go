package view

import (
	"slices"
	"strconv"
)

// departures lists the user's presses beneath the program, and says how they have changed the schedule.
func (s *Scene) departures() []Item {
	var items []Item
	picks := 0
	for _, d := range s.run.Departures() {
		if d.Statement == "" {
			picks++
			continue
		}
		press := group("press", leaf("clock", s.clock(s.run.TimeAt(d.At))), group("source", Highlighted(d.Statement)...))
		// Newest first, which keeps the latest in view in a list that grows upward.
		items = slices.Insert(items, 0, press.keyed(number(d.At)).when(d.At >= s.position, "future"))
	}
	if len(s.run.Departures()) == 0 && s.run.Seed == 0 {
		return nil
	}
	title := s.say("departures")
	if len(items) == 0 {
		title = s.say("departures.schedule")
	}
	head := group("panel-head", leaf("heading", title))
	if s.run.Seed != 0 {
		head.add(leaf("note", s.say("departures.seed", strconv.FormatUint(s.run.Seed, 10))))
	}
	if picks > 0 {
		head.add(leaf("note", s.say("departures.picks", number(picks))))
	}
	head.add(Item{Kind: "link", Text: s.say("departures.clear"), Command: "straighten"})
	return []Item{head, group("presses", items...)}
}
