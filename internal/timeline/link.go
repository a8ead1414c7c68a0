package timeline

import (
	"slices"
	"strconv"

	"poolscope/pool/sim"
)

// Link is a run and a position in it, in a form that outlives changes to the model.
type Link struct {
	Setup
	Size  Size
	Marks []Mark
}

// Mark is a point of a run, named by the step that leads to it and not by its number, and what happens there.
type Mark struct {
	// The point is just after the Occurrence-th step since the last mark in which Thread took Action.
	// Occurrence 0 is the last mark's own point, or the start.
	Thread     sim.ThreadID
	Action     string
	Occurrence int
	// Distance is how many steps that was when the link was made. It bounds the search.
	Distance int
	// Fingerprint digests the events up to the point.
	Fingerprint uint32
	// Departure is what the user did there. The last mark without one is the position that the link opens at,
	// and any others are milestones, from which a replay that differs can tell how far it matched.
	Departure *Departure
}

func (r *Run) actionName(index int) string {
	if kind := r.kindOf(index); kind.action != nil {
		return kind.name
	}
	_, line := r.Program.Locate(r.steps[index].place)
	return "line " + strconv.Itoa(line)
}

func (r *Run) matches(m Mark, index int) bool {
	return r.Mover(index) == m.Thread && r.actionName(index) == m.Action
}

func (r *Run) mark(since, position int) Mark {
	m := Mark{Distance: position - since, Fingerprint: r.fingerprints.valueAt(position)}
	if position > since {
		m.Thread, m.Action = r.Mover(position-1), r.actionName(position-1)
	}
	for i := since; i < position; i++ {
		if r.matches(m, i) {
			m.Occurrence++
		}
	}
	return m
}

// Link describes the run with its whole schedule, past the position too.
func (r *Run) Link(size Size) Link {
	link, since := Link{Setup: r.Setup, Size: size}, 0
	add := func(position int, d *Departure) {
		m := r.mark(since, position)
		m.Departure, since = d, position
		link.Marks = append(link.Marks, m)
	}
	stops := r.milestones()
	for _, d := range r.departures {
		for ; len(stops) > 0 && stops[0] <= d.At; stops = stops[1:] {
			add(stops[0], nil)
		}
		at := d.At
		d.At = 0
		add(at, &d)
	}
	for _, stop := range stops {
		add(stop, nil)
	}
	return link
}

// milestones returns a few of the events before the position, evenly spread, and then the position.
func (r *Run) milestones() (stops []int) {
	const parts = 5
	events := r.Count(r.Position(), ByEvent)
	for part := 1; part < parts; part++ {
		if count := events * part / parts; count > 0 {
			stops = append(stops, r.Stop(count, ByEvent))
		}
	}
	return slices.Compact(append(stops, r.Position()))
}

// find records as far as a mark's point and returns it. If there is none, it returns where it used to be.
func (r *Run) find(m Mark, since int, more func() bool) (position int, found bool) {
	distance := min(m.Distance, MaxSteps)
	r.Record(since+distance, more)
	position = since
	for seen := 0; seen < m.Occurrence; position++ {
		if position == r.Len() && more() {
			r.Record(position+1, more)
		}
		if position == r.Len() || position > since+2*distance+1000 {
			return min(since+distance, r.Len()), false
		}
		if r.matches(m, position) {
			seen++
		}
	}
	return position, true
}

// Follow replays a link's marks on a new run of its setup and goes to its position. If the replay differs
// it reports false and stops at the last point that matched; the link's presses are made all the same.
func (r *Run) Follow(marks []Mark, more func() bool) (faithful bool) {
	opensAt := len(marks) - 1
	for opensAt >= 0 && marks[opensAt].Departure != nil {
		opensAt--
	}
	since, stop := 0, 0
	faithful = true
	for i, m := range marks {
		if !more() {
			faithful = false
			break
		}
		position, found := r.find(m, since, more)
		faithful = faithful && found && r.fingerprints.valueAt(position) == m.Fingerprint
		if faithful && i <= opensAt {
			stop = position
		}
		if since = position; m.Departure == nil {
			continue
		}
		r.Seek(position)
		if faithful = faithful && r.depart(*m.Departure) == nil; !faithful && m.Departure.Statement != "" {
			r.pressNearby(*m.Departure, more)
			since = r.Position()
		}
	}
	r.Seek(stop)
	return faithful
}

// pressNearby makes a press whose own point was lost, after those already made.
func (r *Run) pressNearby(press Departure, more func() bool) {
	if n := len(r.departures); n > 0 {
		r.Record(r.departures[n-1].At+1, more)
		r.Seek(max(r.Position(), r.departures[n-1].At+1))
	}
	for r.PoolCount() <= press.Pool && r.ending == nil && more() {
		r.Record(r.Len()+256, more)
	}
	// A press that cannot be made anywhere, for want of its pool, has nothing to restore.
	_ = r.Press(press.Statement, press.Pool, more)
}
