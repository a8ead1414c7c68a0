package vm

import (
	"poolscope/internal/java/compile"
	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// maxTraceDepth is how many frames an exception records, as on a JVM.
const maxTraceDepth = 1024

// NewError implements [sim.Host].
func (m *Machine) NewError(t *sim.Thread, class, message string, cause sim.Ref) sim.Ref {
	h := Heap{t.World, m}
	var text sim.Ref
	if message != "" {
		text = h.NewString(message)
	}
	trace, thrown := h.Trace(t, 0), h.NewObject(class)
	*h.Field(thrown, "detailMessage"), *h.Field(thrown, "cause") = sim.Word(text), sim.Word(cause)
	*h.Field(thrown, "backtrace") = sim.Word(trace)
	return thrown
}

// Trace records a thread's frames in a long[], innermost first, for [Machine.CallSite] to read.
// It leaves out the frames that are constructing the exception thrown, if that is not null.
func (h Heap) Trace(t *sim.Thread, thrown sim.Ref) sim.Ref {
	var room [32]sim.Word
	headers := room[:0]
	for frame := range t.Frames {
		me := h.Machine.methodAt(t.Stack[frame])
		if len(headers) == 0 && thrown != 0 && me != nil && (me.Name == "<init>" || me.Name == "fillInStackTrace") &&
			sim.Ref(t.Stack[frame+sim.FrameHeader]) == thrown {
			continue
		}
		if headers = append(headers, t.Stack[frame]); len(headers) == maxTraceDepth {
			break
		}
	}
	trace := h.NewArrayOf(ir.Long, len(headers))
	copy(h.Words(trace), headers)
	return trace
}

// CallSite is one frame of a trace: a place in a Java method, or else an action of a Go procedure.
type CallSite struct {
	Method *ir.Method
	Line   int
	Action *sim.Action
}

// CallSite decodes an element of a [Heap.Trace].
func (m *Machine) CallSite(header sim.Word) CallSite {
	if me := m.methodAt(header); me != nil {
		return CallSite{Method: me.Method, Line: int(me.code.Places[header>>32].Line)}
	}
	return CallSite{Action: &m.Code.Procs[uint32(header)].Actions[header>>32]}
}

// Catch implements [sim.Interpreter].
func (m *Machine) Catch(t *sim.Thread, thrown sim.Ref) bool {
	code, class := m.methodAt(t.Stack[t.Top]).code, Heap{t.World, m}.ClassOf(thrown)
	for guard := code.Places[t.PCAt(t.Top)].Guard; guard != 0; guard = code.Guards[guard].Outer {
		for _, handler := range code.Guards[guard].Handlers {
			if handler.Class == nil || m.IsSubtype(class, m.link(handler.Class)) {
				t.Stack[int(t.Top)+sim.FrameHeader+int(handler.Register)] = sim.Word(thrown)
				t.SetPC(int(handler.Target))
				return true
			}
		}
	}
	return false
}

// throw unwinds Java frames itself, and leaves it to the simulator when it comes to a Go procedure.
func (r *run) throw(thrown sim.Ref) {
	for t := r.thread; !r.Machine.Catch(t, thrown); t.Pop() {
		if r.Machine.methodAt(t.Stack[t.Stack[t.Top+1]]) == nil {
			t.Throw(thrown)
			r.over = true
			return
		}
	}
}

func (r *run) fail(class, message string) { r.throw(r.Machine.NewError(r.thread, class, message, 0)) }

// failOnNull names what was null only in the user's code: the library's variables are not the JDK's.
func (r *run) failOnNull() {
	message := ""
	if compile.Visible(r.method.Method) {
		message = r.since(15, r.method.code.NullMessage(r.pc))
	}
	r.fail("java.lang.NullPointerException", message)
}

// failInitializer wraps an exception from a static initialiser, as seen from the frame that needed the class.
func (r *run) failInitializer(thrown sim.Ref) {
	m := r.Machine
	if !m.IsSubtype(r.ClassOf(thrown), m.Class("java.lang.Error")) {
		r.thread.Pop()
		thrown = m.NewError(r.thread, "java.lang.ExceptionInInitializerError", "", thrown)
	}
	r.throw(thrown)
}
