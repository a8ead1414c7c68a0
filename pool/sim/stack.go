package sim

import (
	"slices"
	"time"
)

// Frame is the index of a frame in its thread's Stack. The frame's first word holds
// its procedure's ID in the low half and its position in the high half, the second
// holds the caller's Frame, and its locals follow. The stack ends with the top frame's locals.
type Frame int

const (
	// FrameHeader is the number of words before a frame's locals.
	FrameHeader = 2
	// MaxStackWords is the size of a stack. A call past it throws StackOverflowError.
	MaxStackWords = 1 << 17
	// A restless world leaves deeper stacks where they are, or a recursion would take quadratic time.
	restlessStackWords = 512
)

// exit is a return or throw that is on its way down the stack. None is pending between steps.
type exit struct {
	value           Word
	pending, thrown bool
	// inCallee marks an exception of a call that never got its frame.
	inCallee bool
}

// ProcAt returns the procedure of a frame.
func (t *Thread) ProcAt(frame Frame) *Proc { return t.World.Code.Procs[uint32(t.Stack[frame])] }

// PCAt returns the position of a frame: an index into its actions, or the interpreter's own.
func (t *Thread) PCAt(frame Frame) int { return int(t.Stack[frame] >> 32) }

// SetPC moves the top frame.
func (t *Thread) SetPC(pc int) { t.Stack[t.Top] = Word(uint32(t.Stack[t.Top])) | Word(pc)<<32 }

// ActionAt returns the action that a frame is in or about to take, or nil for an interpreted frame.
func (t *Thread) ActionAt(frame Frame) *Action {
	if proc := t.ProcAt(frame); proc.Interpreter == nil {
		return &proc.Actions[t.PCAt(frame)]
	}
	return nil
}

// Frames yields the thread's frames, innermost first. It is itself the iterator,
// so ranging over it allocates nothing even where it is not inlined.
func (t *Thread) Frames(yield func(Frame) bool) {
	for frame := t.Top; len(t.Stack) > 0 && yield(frame) && frame != 0; {
		frame = Frame(t.Stack[frame+1])
	}
}

// Push adds a zeroed frame at position 0 and returns its locals. It does not check the stack's size.
func (t *Thread) Push(p *Proc) []Word {
	frame := len(t.Stack)
	if t.World.Restless && frame < restlessStackWords {
		t.Stack = relocate(t.Stack)
	}
	t.Stack = slices.Grow(t.Stack, FrameHeader+p.Layout.Size)[:frame+FrameHeader+p.Layout.Size]
	t.Stack[frame], t.Stack[frame+1], t.Top = Word(p.ID), Word(t.Top), Frame(frame)
	locals := t.Stack[frame+FrameHeader:]
	clear(locals)
	return locals
}

// Pop removes the top frame.
func (t *Thread) Pop() { t.Stack, t.Top = t.Stack[:t.Top], Frame(t.Stack[t.Top+1]) }

// Call enters a procedure.
func (t *Thread) Call(p *Proc, args ...Word) Next {
	if len(t.Stack) > MaxStackWords {
		return t.failCall("java.lang.StackOverflowError")
	}
	copy(t.Push(p), args)
	return stay
}

// Invoke calls the receiver's own version of a method, which may be a host's and may block.
func (t *Thread) Invoke(s Selector, receiver Ref, args ...Word) Next {
	if receiver == 0 {
		return t.failCall("java.lang.NullPointerException")
	}
	method := t.World.TypeOf(receiver).Method(s)
	if method == nil {
		return t.failCall("java.lang.ClassCastException")
	}
	var all [4]Word
	all[0] = Word(receiver)
	return t.Call(method, all[:1+copy(all[1:], args)]...)
}

func (t *Thread) failCall(class string) Next {
	t.Fail(class, "")
	t.exit.inCallee = true
	return stay
}

// Return leaves the top frame with a result.
func (t *Thread) Return(result Word) Next {
	t.exit = exit{value: result, pending: true}
	return stay
}

// Throw leaves the top frame with an exception.
func (t *Thread) Throw(exception Ref) Next {
	t.exit = exit{value: Word(exception), pending: true, thrown: true}
	return stay
}

// Fail throws a new exception of a Java class.
func (t *Thread) Fail(class, message string) Next {
	return t.Throw(t.World.Code.Host.NewError(t, class, message, 0))
}

// FailInterrupted clears the flag and throws InterruptedException.
func (t *Thread) FailInterrupted(message string) Next {
	t.Interrupted = false
	t.Note("interrupted")
	return t.Fail("java.lang.InterruptedException", message)
}

// follow moves the top frame as an action asked, then carries any return or throw to
// the frame that takes it. It loops rather than recurses, because stacks can be deep.
func (t *Thread) follow(action *Action, next Next) {
	for {
		switch {
		case next == stay:
		case next != Proceed:
			t.SetPC(action.Proc.indexOf(next))
		case action.Index+1 < len(action.Proc.Actions):
			t.SetPC(action.Index + 1)
		default:
			t.Return(0)
		}
		if !t.exit.pending {
			return
		}
		action, next = t.deliver()
	}
}

func (t *Thread) deliver() (*Action, Next) {
	leaving := t.exit
	t.exit = exit{}
	if !leaving.inCallee {
		t.Pop()
	}
	action := t.ActionAt(t.Top)
	t.World.step.speaker = action
	switch interpreter := t.ProcAt(t.Top).Interpreter; {
	case action == nil && !leaving.thrown:
		interpreter.Resume(t, leaving.value)
	case action == nil:
		if !interpreter.Catch(t, Ref(leaving.value)) {
			t.Throw(Ref(leaving.value))
		}
	case leaving.thrown && action.catch == nil:
		t.Throw(Ref(leaving.value))
	case leaving.thrown:
		return action, action.catch(t, Locals[Word](t), Ref(leaving.value))
	case action.then == nil:
		return action, Proceed
	default:
		return action, action.then(t, Locals[Word](t), leaving.value)
	}
	return action, stay
}

// HaltNested is the reason for halting when code that must finish within one action waits or runs on.
const HaltNested = "nested"

const (
	nestedDepthLimit = 40
	nestedWorkLimit  = time.Second
)

type nestedFrame struct {
	result Word
	thrown Ref
}

// nestedCall stands beneath a CallNow and keeps its outcome.
var nestedCall = Define("Thread.callNow()", "", Act[nestedFrame]{
	Name:  "call",
	Then:  func(_ *Thread, f *nestedFrame, result Word) Next { f.result = result; return stay },
	Catch: func(_ *Thread, f *nestedFrame, thrown Ref) Next { f.thrown = thrown; return stay },
})

// CallNow is Invoke run to its end within the present action, for comparators, equals and toString.
// It may move the heap and the stack. If the method has to wait, the world is halted.
func (t *Thread) CallNow(s Selector, receiver Ref, args ...Word) (result Word, thrown Ref) {
	w := t.World
	if w.nested >= nestedDepthLimit {
		return 0, w.Code.Host.NewError(t, "java.lang.StackOverflowError", "", 0)
	}
	outer, woken := w.step, t.Woken
	w.nested++
	t.Woken = NotWoken
	t.Push(nestedCall)
	base := t.Top
	t.follow(nil, t.Invoke(s, receiver, args...))
	for t.Top != base && t.Status == Ready && w.Halted == nil {
		t.advance()
	}
	if t.Top != base && w.Halted == nil {
		w.Halted = &Halt{Reason: HaltNested}
	}
	for t.Top != base {
		t.Pop()
	}
	outcome := *Locals[nestedFrame](t)
	t.Pop()
	w.nested--
	outer.Output, outer.Moves = w.step.Output, w.step.Moves
	w.step, t.Woken = outer, woken
	return outcome.result, outcome.thrown
}
