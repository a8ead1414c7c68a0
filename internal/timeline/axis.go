package timeline

import "sort"

// firstHorizon is how many steps of an unfinished run the axis shows at first.
const firstHorizon = 1000

// timeShare is how much of the axis follows the clock. The rest follows the
// step count, so that things which happen in one instant still stand apart.
const timeShare = 0.7

// Axis lays a run's positions out between 0 and 1.
type Axis struct {
	// Horizon is the position at 1: the end of the run or, if that is not known, a point well past the user.
	Horizon int
	history *History
}

// Axis returns the axis for the present position.
func (r *Run) Axis() Axis {
	if r.ending != nil {
		return Axis{r.Len(), &r.History}
	}
	return Axis{min(r.Reach(), r.Len()), &r.History}
}

// Reach is how far the axis of an unfinished run extends once that much is recorded. It doubles as the user nears it.
func (r *Run) Reach() int {
	reach := firstHorizon
	for reach < r.Position()+r.Position()/8 {
		reach *= 2
	}
	return reach
}

// X returns where a position lies.
func (a Axis) X(position int) float64 {
	position = min(position, a.Horizon)
	bySteps := float64(position) / float64(max(a.Horizon, 1))
	duration := a.history.TimeAt(a.Horizon)
	if duration == 0 {
		return bySteps
	}
	return timeShare*float64(a.history.TimeAt(position))/float64(duration) + (1-timeShare)*bySteps
}

// Nearest returns the stop that lies closest to x.
func (a Axis) Nearest(x float64, size Size) int {
	last := a.history.Count(a.Horizon, size)
	stop := func(count int) int { return a.history.Stop(count, size) }
	after := sort.Search(last, func(count int) bool { return a.X(stop(count)) >= x })
	if after > 0 && x-a.X(stop(after-1)) < a.X(stop(after))-x {
		return stop(after - 1)
	}
	return stop(after)
}
