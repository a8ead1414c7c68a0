package timeline

import (
	"slices"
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
		c.thin()
	}
}

// thin drops every second checkpoint.
func (c *checkpoints) thin() {
	var kept []*sim.World
	c.words = 0
	for i := 0; i < len(c.worlds); i += 2 {
		kept = append(kept, c.worlds[i])
		c.words += wordsOf(c.worlds[i])
	}
	c.worlds, c.thinnings = kept, min(c.thinnings+1, 16)
}

func (c *checkpoints) truncate(position int) {
	kept := c.count(position)
	for _, w := range c.worlds[kept:] {
		c.words -= wordsOf(w)
	}
	c.worlds = slices.Delete(c.worlds, kept, len(c.worlds))
	c.effort = position - c.worlds[kept-1].Steps
}

// count returns how many checkpoints lie at or before a position.
func (c *checkpoints) count(position int) int {
	return sort.Search(len(c.worlds), func(i int) bool { return c.worlds[i].Steps > position })
}

// before returns the last checkpoint at or before a position.
func (c *checkpoints) before(position int) *sim.World { return c.worlds[c.count(position)-1] }
