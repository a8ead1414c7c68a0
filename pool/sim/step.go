package sim

// Step is the account of one step: one action, or one line of interpreted code.
type Step struct {
	Thread ThreadID
	// Action is nil for a step of interpreted code.
	Action *Action
	// Frame is where Action's frame stood in the thread's stack.
	Frame Frame
	// Outcome and Values are what the action noted, such as "lost" and the ctl it had read.
	Outcome string
	Values  [4]int64
	// Line is the interpreter's number for the line that ran, or 0. Folded says that many lines ran, ending there.
	Line   int32
	Folded bool
	// Turns is the length of the slice of computing that the step ended, if it ended one, in turns of a loop.
	Turns  int32
	Output []Output
	Moves  []Move

	// Accesses is how many shared fields or elements the interpreter may still touch. When none is left
	// it ends the step before the next one, which lets another thread in.
	Accesses int32

	speaker *Action
	muted   bool
}

// Output is text that a step printed.
type Output struct {
	Text   string
	Stderr bool
}

// Move says that a labelled thing, such as a task, reached a place. The mover defines the places.
type Move struct {
	Label Label
	Place uint8
	// Within is the pinned object that the place belongs to.
	Within Root
}

// Choice is a scheduler's decision for one step.
type Choice struct {
	Thread ThreadID
	// Accesses limits the step to so many shared accesses. Zero is no limit.
	Accesses int32
}

// Step lets a thread take one step and returns its account, which is valid until the next step.
// The thread must be ready, spinning or in a timed wait; for the last, the clock moves to its deadline.
func (w *World) Step(choice Choice) *Step {
	t := w.Thread(choice.Thread)
	switch {
	case t.Reason == Spinning:
		t.Wake(NotWoken)
	case t.Status == Waiting && t.Deadline != Forever:
		w.AdvanceTo(t.Deadline)
	case t.Status != Ready:
		panic("sim: " + t.name + " cannot move")
	}
	if w.ready.First != t.ID {
		t.unlink()
		t.link(&w.ready, true)
	}
	step := &w.step
	*step = Step{Thread: t.ID, Output: step.Output[:0], Moves: step.Moves[:0], Accesses: choice.Accesses}
	if step.Accesses == 0 {
		step.Accesses = 1<<31 - 1
	}
	for !t.advance() && t.Status == Ready && w.Halted == nil {
	}
	// Only now has the interpreter finished with its frames, so that the hash stays as it is.
	if t.Reason == Spinning {
		t.pace.seen = w.Hash()
	}
	w.Steps++
	if w.CollectionDue() || w.Restless {
		w.Collect()
	}
	return step
}

// Current returns the account of the step being taken.
func (w *World) Current() *Step { return &w.step }

// advance runs the top frame once and reports whether that completes a step.
func (t *Thread) advance() (complete bool) {
	step := &t.World.step
	proc := t.ProcAt(t.Top)
	if proc.Interpreter != nil {
		t.Woken = NotWoken
		stop := proc.Interpreter.Run(t)
		t.follow(nil, stay)
		if step.Line != 0 {
			t.Lines++
		}
		return stop || step.Line != 0 || step.Action != nil
	}
	action, frame := &proc.Actions[t.PCAt(t.Top)], t.Top
	if step.muted = step.Action != nil; !step.muted {
		step.Action, step.Frame = action, frame
	}
	step.speaker = action
	t.Lines = 0
	t.Act()
	next := action.do(t, Locals[Word](t))
	t.Woken, step.muted = NotWoken, false
	calledInline := t.Top > frame && t.ProcAt(t.Top).Inline
	t.follow(action, next)
	return !calledInline
}

// Note records how the present action turned out, with the values that decided it. A later note
// in the step replaces an earlier one, but an inline procedure leaves the talking to its caller.
func (t *Thread) Note(outcome string, values ...int64) {
	if step := &t.World.step; !step.muted {
		step.Action, step.Frame, step.Outcome, step.Values = step.speaker, t.Top, outcome, [4]int64{}
		copy(step.Values[:], values)
	}
}

// Print writes to the program's standard output or standard error.
func (t *Thread) Print(text string, stderr bool) {
	w := t.World
	if !stderr {
		w.outputDigest = foldText(w.outputDigest, text)
	}
	w.step.Output = append(w.step.Output, Output{text, stderr})
}

// Move records that a labelled thing reached a place.
func (t *Thread) Move(move Move) { t.World.step.Moves = append(t.World.step.Moves, move) }
