package timeline

import (
	"poolscope/pool"
	"poolscope/pool/sim"
)

// NoPool is the Pool of a step that concerns none.
const NoPool sim.Root = -1

// Step is what is remembered of one step.
type Step struct {
	Thread sim.ThreadID
	// Action is nil for a line of the program.
	Action  *sim.Action
	Outcome string
	Values  [4]int64
	Frame   sim.Frame
	Line    int32
	Folded  bool
	// Pool is the pool in whose method the step was taken.
	Pool sim.Root
}

// Take steps a world. The second result is the simulator's full account, valid until the next step.
func Take(w *sim.World, choice sim.Choice) (Step, *sim.Step) {
	t := w.Thread(choice.Thread)
	root, inPool := pool.Within(t)
	s := w.Step(choice)
	if !inPool {
		root, inPool = pool.Within(t)
	}
	switch {
	case s.Action != nil && s.Action.Name == "construct" && s.Outcome == "":
		root = sim.Root(len(w.Roots) - 1)
	case !inPool && len(s.Moves) > 0:
		root = s.Moves[0].Within
	case !inPool:
		root = NoPool
	}
	return Step{s.Thread, s.Action, s.Outcome, s.Values, s.Frame, s.Line, s.Folded, root}, s
}

// kind is an action with its outcome. A run has few, so each step stores an index.
type kind struct {
	action  *sim.Action
	outcome string
}

// kindInfo is what is worked out once for each kind.
type kindInfo struct {
	kind
	name  string
	event bool
}

// packedStep is a Step in 20 bytes, since a run may have millions.
type packedStep struct {
	thread sim.ThreadID
	// place is the Frame of an action, or the Line.
	place, pool int32
	values      uint32
	kind        uint16
	valueCount  uint8
	folded      bool
}

// NameOf is how links and breakpoints refer to an action.
func NameOf(action *sim.Action) string { return action.Proc.Name() + "." + action.Name }

func (h *History) kindOf(index int) *kindInfo { return &h.kinds[h.steps[index].kind] }

func (h *History) pack(s Step) packedStep {
	k := kind{s.Action, s.Outcome}
	index, known := h.kindIndex[k]
	if !known {
		index = uint16(len(h.kinds))
		h.kindIndex[k] = index
		info := kindInfo{kind: k}
		if s.Action != nil {
			info.name, info.event = NameOf(s.Action), h.isEvent(s.Action, s.Outcome)
		}
		h.kinds = append(h.kinds, info)
	}
	count := len(s.Values)
	for count > 0 && s.Values[count-1] == 0 {
		count--
	}
	packed := packedStep{s.Thread, s.Line, int32(s.Pool), uint32(len(h.values)), index, uint8(count), s.Folded}
	if s.Action != nil {
		packed.place = int32(s.Frame)
	}
	h.values = append(h.values, s.Values[:count]...)
	return packed
}

// Step returns the step that leads from position index to the next.
func (h *History) Step(index int) Step {
	p := h.steps[index]
	k := h.kinds[p.kind]
	s := Step{Thread: p.thread, Action: k.action, Outcome: k.outcome, Folded: p.folded, Pool: sim.Root(p.pool)}
	if s.Action == nil {
		s.Line = p.place
	} else {
		s.Frame = sim.Frame(p.place)
	}
	copy(s.Values[:], h.values[p.values:][:p.valueCount])
	return s
}

// Mover returns the thread of a step.
func (h *History) Mover(index int) sim.ThreadID { return h.steps[index].thread }

// EndedAt reports whether the step that leads to a position was its thread's last.
func (h *History) EndedAt(position int) bool { return h.kindOf(position-1).name == "lifetime.end" }
