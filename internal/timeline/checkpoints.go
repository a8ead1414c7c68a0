package timeline

import (
	"sort"

	"poolscope/pool/sim"
)

const (
	// A seek replays about this much effort at most, until memory forces checkpoints further apart.
	checkpointEffort = 512
	checkpointWords  = 48 << 20 / 8
	threadWords      = 48
)

// checkpoints are copies of the world along a run, the first at position 0.
type checkpoints struct {
	worlds []*sim.World
	words  int
	// effort is what has been run since the last one. Each thinning doubles the spacing.
	effort, thinnings int
}

func wordsOf(w *sim.World) int { return len(w.Heap) + threadWords*len(w.Threads) }

func (c *checkpoints) add(w *sim.World) {
	c.worlds = append(c.worlds, w.Clone())
	c.words += wordsOf(w)
	c.effort = 0
}

// offer keeps a copy once replaying to here would cost more than copying.
func (c *checkpoints) offer(w *sim.World, effort int) {
	if c.effort += effort; c.effort < max(checkpointEffort<<c.thinnings, wordsOf(w)/32) {
		return
	}
	if c.add(w); c.words > checkpointWords && len(c.worlds) > 2 {
		c.keep(func(i int) bool { return i%2 == 0 })
		c.thinnings = min(c.thinnings+1, 16)
	}
}

func (c *checkpoints) keep(wanted func(index int) bool) {
	var kept []*sim.World
	c.words = 0
	for i, w := range c.worlds {
		if wanted(i) {
			kept = append(kept, w)
			c.words += wordsOf(w)
		}
	}
	c.worlds = kept
}

func (c *checkpoints) truncate(position int) {
	c.keep(func(i int) bool { return c.worlds[i].Steps <= position })
}

// before returns the last checkpoint at or before a position.
func (c *checkpoints) before(position int) *sim.World {
	return c.worlds[sort.Search(len(c.worlds), func(i int) bool { return c.worlds[i].Steps > position })-1]
}
