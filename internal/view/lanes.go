package view

import (
	"slices"

	"poolscope/internal/timeline"
	"poolscope/pool"
	"poolscope/pool/sim"
)

const (
	mostLanes = 24
	// grain is the narrowest thing worth drawing, as a fraction of the axis. Anything closer is merged.
	grain = 1.0 / 400
)

type lane struct {
	first, last int
	ticks, bars []Item
}

// lanes shows the whole axis and does not depend on the position within it.
func (s *Scene) lanes() []Item {
	axis := s.run.Axis()
	lanes := map[sim.ThreadID]*lane{}
	var order []sim.ThreadID
	hidden := map[sim.ThreadID]bool{}
	var l *lane
	for i := range axis.Horizon {
		// A thread takes many steps in a row, so its lane is looked up only when the mover changes.
		if id := s.run.Mover(i); i == 0 || id != s.run.Mover(i-1) {
			if l = lanes[id]; l == nil && len(order) == mostLanes {
				hidden[id] = true
			} else if l == nil {
				l = &lane{first: i}
				lanes[id], order = l, append(order, id)
			}
		}
		if l == nil {
			continue
		}
		if l.last = i + 1; s.run.IsEvent(i) {
			if x := axis.X(i + 1); len(l.ticks) == 0 || x-l.ticks[len(l.ticks)-1].Start > grain {
				l.ticks = append(l.ticks, Item{Kind: "tick", Start: x})
			}
		}
	}
	s.addBars(axis, lanes)
	slices.Sort(order)
	var items []Item
	for _, id := range order {
		l := lanes[id]
		if !s.run.EndedAt(l.last) {
			l.last = axis.Horizon
		}
		life := Item{Kind: "life", Start: axis.X(l.first), Extent: axis.X(l.last) - axis.X(l.first)}
		name := Item{Kind: "thread", Text: elide(s.shorten(s.run.ThreadName(id)))}
		track := group("lane-track", slices.Concat([]Item{life}, mergeBars(l.bars), l.ticks)...)
		items = append(items, Item{Kind: "lane", Key: number(id), Thread: id, Children: []Item{name, track}})
	}
	if len(hidden) > 0 {
		items = append(items, leaf("more", s.say("more", number(len(hidden)))))
	}
	return items
}

func (s *Scene) addBars(axis timeline.Axis, lanes map[sim.ThreadID]*lane) {
	for task := sim.Label(1); int(task) <= s.run.TaskCount(); task++ {
		story := s.run.Story(task, axis.Horizon)
		for i, entry := range story {
			l := lanes[entry.Value.Thread]
			if entry.Value.Place != pool.Started || l == nil {
				continue
			}
			bar, end := Item{Kind: "bar", Start: axis.X(int(entry.At))}, 1.0
			if i+1 < len(story) {
				end, bar = axis.X(int(story[i+1].At)), bar.when(story[i+1].Value.Place == pool.Failed, "failed")
			}
			if bar.Extent = end - bar.Start; bar.Extent > 4*grain {
				bar.Text = s.taskName(task)
			}
			l.bars = append(l.bars, bar)
		}
	}
}

func mergeBars(bars []Item) (merged []Item) {
	slices.SortFunc(bars, func(a, b Item) int { return int(1e9 * (a.Start - b.Start)) })
	for _, bar := range bars {
		if n := len(merged) - 1; n >= 0 && bar.Text == "" && merged[n].Text == "" && bar.Start-merged[n].Start-merged[n].Extent < grain {
			merged[n].Extent = bar.Start + bar.Extent - merged[n].Start
		} else {
			merged = append(merged, bar)
		}
	}
	return merged
}
