package timeline

import (
	"errors"
	"slices"

	"poolscope/pool/sim"
)

// ErrCannotDepart says that the thread cannot move, or that the pool does not exist, at this position.
var ErrCannotDepart = errors.New("not possible at this step")

// Pick makes a thread take the next step. The run branches: what was recorded past the position is dropped.
func (r *Run) Pick(thread sim.ThreadID) error { return r.depart(Departure{Thread: thread}) }

// Press runs a Java statement on a new thread, with "pool" naming the pool of an index,
// and moves to the last event that it causes in a pool before it waits or ends.
func (r *Run) Press(statement string, poolIndex int, more func() bool) error {
	r.seekRoomForPress(poolIndex, more)
	if err := r.depart(Departure{Statement: statement, Pool: poolIndex}); err != nil {
		return err
	}
	start := r.Position()
	end := r.endOfTurn(start, more)
	// What the pool did says more than the stack trace that may follow it.
	for event := r.Before(end+1, ByEvent); event > start; event = r.Before(event, ByEvent) {
		if end = event; r.Step(event-1).Pool != NoPool {
			break
		}
	}
	r.Seek(end)
	return nil
}

// seekRoomForPress moves to the nearest position where a press makes sense:
// the pool exists, the last press has had its turn, and the JVM has not exited.
func (r *Run) seekRoomForPress(poolIndex int, more func() bool) {
	if poolIndex >= 0 && poolIndex < len(r.pools) {
		r.Seek(max(r.Position(), int(r.pools[poolIndex].At)))
	}
	for _, d := range slices.Backward(r.departures[:r.departureFrom(r.Position())]) {
		if d.Statement != "" {
			r.Seek(max(r.Position(), r.endOfTurn(d.At, more)))
			break
		}
	}
	if r.world.Finished() {
		r.Seek(r.Position() - 1)
	}
}

// endOfTurn returns the position at which the thread that moves at start stops moving.
func (r *Run) endOfTurn(start int, more func() bool) int {
	const longestTurn = 2000
	end := start
	for end < start+longestTurn && r.Record(end+1, more) && end < r.Len() && r.steps[end].thread == r.steps[start].thread {
		end++
	}
	return end
}

// Straighten drops every departure and returns to the start.
func (r *Run) Straighten() {
	if len(r.departures) > 0 {
		r.Seek(r.departures[0].At)
		r.departures = nil
		r.forget()
	}
	r.Seek(0)
}
