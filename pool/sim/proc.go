package sim

import (
	"strings"
	"unsafe"
)

// Proc is something a thread can call: a list of actions, or a method that an Interpreter runs.
type Proc struct {
	// Owner and Signature are Java's names, such as "ThreadPoolExecutor" and "execute(Runnable)".
	Owner, Signature string
	// Layout describes the frame's locals. The arguments come first, one word each, beginning with the receiver.
	Layout Layout

	// Heading is the first line of the listing, such as "addWorker(firstTask, core)".
	Heading string
	Actions []Action
	// Inline procedures take their first action within the step of the action that calls them.
	Inline bool

	Interpreter Interpreter
	// Method is the interpreter's own description of the procedure.
	Method any

	ID     int32
	digest Word
}

// Name is the signature without its parameters.
func (p *Proc) Name() string {
	name, _, _ := strings.Cut(p.Signature, "(")
	return name
}

// Interpreter runs a host's frames. Each method concerns the thread's top frame.
type Interpreter interface {
	// Run executes until the step should end, or until it has called, returned or thrown
	// into a frame that is not its own. It records a line of the program in [Step.Line].
	// If it has recorded none and does not report stop, the step goes on into what comes next.
	Run(t *Thread) (stop bool)
	// Resume stores the result of the call that the frame made.
	Resume(t *Thread, result Word)
	// Catch moves the frame to its handler for an exception that its call threw, if it has one.
	Catch(t *Thread, thrown Ref) bool
}

// Next is what an action does next: the name of the action to go to, [Proceed],
// or what a method of Thread such as Call, Return, Throw or Wait returned.
type Next string

// Proceed goes on to the following action, or returns from the last.
const Proceed Next = ""

// stay leaves the frame's position alone.
const stay Next = " "

// Act is one shared-memory action of a procedure whose locals are an F.
type Act[F any] struct {
	// Name is unique in the procedure. Saved schedules refer to it.
	Name string
	// Line is the action in the listing, and Line8 the same on JDK 8 if that differs. Either may have several lines.
	Line, Line8 string
	// Shows is the live value beside the line, with slots for what the action noted: "{0} < {1}: {outcome}".
	Shows string
	Do    func(t *Thread, f *F) Next
	// Then takes the result of a call that Do made, within the step that returned it. It may touch only locals.
	Then func(t *Thread, f *F, result Word) Next
	// Catch takes an exception from that call in the same way. Without it the exception passes through.
	Catch func(t *Thread, f *F, thrown Ref) Next
}

// Action is an [Act] as a procedure holds it.
type Action struct {
	Proc        *Proc
	Name        string
	Line, Line8 string
	Shows       string
	// Index is the action's place in Proc.Actions.
	Index int
	do    func(*Thread, *Word) Next
	then  func(*Thread, *Word, Word) Next
	catch func(*Thread, *Word, Ref) Next
}

// Listing returns the action's lines for a JDK. An action that the JDK lacks has none.
func (a *Action) Listing(jdk int) string {
	if jdk == 8 && a.Line8 != "" {
		return strings.TrimSuffix(a.Line8, Absent)
	}
	return a.Line
}

// Absent is the Line8 of an action that JDK 8 does not have.
const Absent = "-"

// Define declares a built-in procedure. name is "Owner.signature".
// Call it only while packages are initialised.
func Define[F any](name, heading string, acts ...Act[F]) *Proc {
	return builtIn.AddProc(NewProc(name, heading, acts...))
}

// DefineInline declares an [Proc.Inline] procedure, whose listing needs no heading.
func DefineInline[F any](name string, acts ...Act[F]) *Proc {
	p := Define(name, "", acts...)
	p.Inline = true
	return p
}

// NewProc builds a procedure for [Code.AddProc].
func NewProc[F any](name, heading string, acts ...Act[F]) *Proc {
	// Acts differ only in the type of a pointer into the stack, so one copy of the code serves them all.
	return newProc(name, heading, LayoutOf[F](), *(*[]Act[Word])(unsafe.Pointer(&acts)))
}

func newProc(name, heading string, layout Layout, acts []Act[Word]) *Proc {
	p := &Proc{Heading: heading, Layout: layout, Actions: make([]Action, len(acts))}
	p.Owner, p.Signature, _ = strings.Cut(name, ".")
	// Locals needs a word to point at.
	p.Layout.Size = max(p.Layout.Size, 1)
	for i, act := range acts {
		p.Actions[i] = Action{
			Proc: p, Name: act.Name, Line: act.Line, Line8: act.Line8, Shows: act.Shows, Index: i,
			do: act.Do, then: act.Then, catch: act.Catch,
		}
	}
	return p
}

func (p *Proc) indexOf(name Next) int {
	for i := range p.Actions {
		if p.Actions[i].Name == string(name) {
			return i
		}
	}
	panic("sim: " + p.Signature + " has no action " + string(name))
}
