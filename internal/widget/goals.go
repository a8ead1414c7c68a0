package widget

import (
	"strconv"
	"strings"

	"poolscope/internal/timeline"
	"poolscope/pool"
)

// loneCtl is the state of a widget that has no program, only a ctl whose bits the learner flips.
type loneCtl struct{ before, now pool.Ctl }

func (w *Widget) setBits(value string) {
	n, _ := strconv.ParseInt(value, 0, 64)
	if w.bits == nil {
		w.bits = &loneCtl{now: pool.Ctl(n)}
	}
	w.bits.before, w.bits.now = w.bits.now, pool.Ctl(n)
}

// watch takes a lesson's goals, one condition to a line. The lesson's build has already read them once.
func (w *Widget) watch(lines string) {
	w.goals = []timeline.Condition{}
	for line := range strings.Lines(lines) {
		goal, _ := timeline.ParseCondition(line)
		w.goals = append(w.goals, goal)
	}
}

// Meets reports whether a condition holds of what the widget shows.
func (w *Widget) Meets(condition timeline.Condition) bool {
	if w.bits != nil {
		return condition.HoldsOfCtl(w.bits.now)
	}
	return w.run != nil && condition.Holds(w.run)
}

func (w *Widget) goalsMet() []any {
	met := make([]any, len(w.goals))
	for i, goal := range w.goals {
		met[i] = goal != nil && w.Meets(goal)
	}
	return met
}
