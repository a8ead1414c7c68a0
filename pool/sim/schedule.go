package sim

// Schedule picks the thread for each step. The choice depends only on the world, so a copy replays alike.
//
// The zero Schedule looks like a real JVM: a thread runs until it waits, then the
// longest-ready one goes on, and the clock jumps when all wait. Any other value is
// the seed of a schedule that switches threads at random.
type Schedule uint64

// Next returns the next choice. It reports false when the run is finished or no thread can ever move.
func (s Schedule) Next(w *World) (Choice, bool) {
	usual := w.usual()
	if usual == 0 || s == 0 {
		return Choice{Thread: usual}, usual != 0
	}
	random := mix(mix(0, Word(s)), Word(w.Steps))
	choice := Choice{Thread: usual, Accesses: 1 + int32(random>>8&0xffff)%(2<<(random>>24%12))}
	// Seeds differ in how often they switch: races need both long runs and rapid turns.
	if random%(2<<(s%4)) == 0 {
		var room [16]ThreadID
		movable := w.Movable(room[:0])
		choice.Thread = movable[int(random>>40)%len(movable)]
	}
	return choice, true
}

func (w *World) usual() ThreadID {
	switch {
	case w.Finished():
		return 0
	case w.ready.First != 0:
		return w.ready.First
	}
	if spinner := w.disturbedSpinner(); spinner != 0 || len(w.timers) == 0 || w.Thread(w.timers[0]).Deadline == never {
		return spinner
	}
	return w.timers[0]
}

// disturbedSpinner finds a spinning thread that has not seen the world as it is now.
func (w *World) disturbedSpinner() ThreadID {
	if w.spinners > 0 {
		hash := w.Hash()
		for _, t := range w.Threads {
			if t.Reason == Spinning && t.pace.seen != hash {
				return t.ID
			}
		}
	}
	return 0
}

// Movable appends the threads that may take the next step, the usual choice first.
// When none is ready, they are those whose timers come due together next.
func (w *World) Movable(movable []ThreadID) []ThreadID {
	usual := w.usual()
	if usual == 0 {
		return movable
	}
	movable = append(movable, usual)
	switch first := w.Thread(usual); {
	case first.Status == Ready:
		for id := first.next; id != 0; id = w.Thread(id).next {
			movable = append(movable, id)
		}
	case first.Reason != Spinning:
		for _, id := range w.timers[1:] {
			if w.Thread(id).Deadline == first.Deadline {
				movable = append(movable, id)
			}
		}
	}
	return movable
}

// Run steps until no thread can move or visit returns false.
func (s Schedule) Run(w *World, visit func(*Step) bool) {
	for {
		choice, ok := s.Next(w)
		if !ok || !visit(w.Step(choice)) {
			return
		}
	}
}
