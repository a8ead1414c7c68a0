package timeline

// Size is how far one press of Step goes.
type Size string

// Every size also stops at the start and the end of the run.
const (
	ByEvent  Size = "event"  // a task queued, a worker started, a line printed
	ByLine   Size = "line"   // a line of the program, with all that it does inside the pool
	ByAction Size = "action" // one step of the simulator
)

// Valid reports whether s is one of the three sizes.
func (s Size) Valid() bool { return s == ByEvent || s == ByLine || s == ByAction }

func (h *History) stops(size Size) log[struct{}] {
	if size == ByEvent {
		return h.events
	}
	return h.lineEnds
}

// Before returns the last stop before a position.
func (h *History) Before(position int, size Size) int {
	if size == ByAction {
		return max(0, position-1)
	}
	if past := h.stops(size).upTo(position - 1); len(past) > 0 {
		return int(past[len(past)-1].At)
	}
	return 0
}

// Count returns how many presses of Step it takes to reach a position or pass it.
func (h *History) Count(position int, size Size) int {
	if size == ByAction || position == 0 {
		return position
	}
	return len(h.stops(size).upTo(position-1)) + 1
}

// Stop returns the position after so many presses of Step, within the recording.
func (h *History) Stop(count int, size Size) int {
	switch stops := h.stops(size); {
	case size == ByAction || count <= 0:
		return min(max(count, 0), h.Len())
	case count <= len(stops):
		return int(stops[count-1].At)
	}
	return h.Len()
}

// Focus returns the index of the step that best explains a position, or -1 at the start.
// For a whole line that is its last event, or failing that the line itself.
func (h *History) Focus(position int, size Size) int {
	if size == ByLine && position > 0 {
		if line, open := h.openLine(position, h.Before(position, ByLine)); open {
			return max(line, h.Before(position+1, ByEvent)-1)
		}
	}
	return position - 1
}

// IsEvent reports whether a step is one at which stepping by event stops.
func (h *History) IsEvent(index int) bool { return h.kindOf(index).event }
