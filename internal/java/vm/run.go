package vm

import (
	"math"
	"math/bits"

	"poolscope/internal/java/compile"
	"poolscope/pool/sim"
)

// foldAfter is how many lines a thread steps through, with no action between, before it runs on without stopping.
const foldAfter = 300

// run is the state of one call of Run.
type run struct {
	Heap
	thread *sim.Thread
	// method and pc are where dispatch stopped.
	method *method
	pc     int
	// lines and accesses are how many more the step may take, and line is the latest.
	lines    int64
	accesses int32
	line     int32
	// room is how long the heap may grow within dispatch.
	room int
	// over says that Run must return, and stop that the step must end too.
	over, stop bool
}

// Run implements [sim.Interpreter].
func (m *Machine) Run(t *sim.Thread) (stop bool) {
	step, lines := t.World.Current(), int64(1)
	if t.Lines > foldAfter {
		lines = math.MaxInt64
	}
	r := &m.run
	// Within CallNow the step goes on however many accesses it has made.
	*r = run{Heap: Heap{t.World, m}, thread: t, lines: lines, accesses: max(step.Accesses, 1)}
	for !r.over {
		r.dispatch()
		r.perform(&r.method.code.Instrs[r.pc])
	}
	m.tidy(t)
	r.stop = r.stop || r.accesses == 0
	if r.stop && r.line == 0 {
		r.line = m.userLine(t)
	}
	step.Line, step.Folded, step.Accesses = r.line, lines-r.lines > 1, r.accesses
	return r.stop
}

// tidyDepth bounds the cost of a step in deep recursion.
const tidyDepth = 8

// tidy zeroes the registers that the top frames are done with, so that
// leftovers neither keep garbage alive nor make equal worlds hash apart.
func (m *Machine) tidy(t *sim.Thread) {
	for frame, depth := t.Top, 0; depth < tidyDepth; frame, depth = sim.Frame(t.Stack[frame+1]), depth+1 {
		me := m.methodAt(t.Stack[frame])
		if me == nil && depth > 0 {
			return
		} else if me != nil {
			idle := (1<<me.code.Registers - 1) &^ me.code.Places[t.PCAt(frame)].InUse
			for ; idle != 0; idle &= idle - 1 {
				t.Stack[int(frame)+sim.FrameHeader+bits.TrailingZeros64(idle)] = 0
			}
		}
	}
}

// userLine returns the line that the innermost of the user's frames stands at, or 0.
func (m *Machine) userLine(t *sim.Thread) int32 {
	for frame := range t.Frames {
		if me := m.methodAt(t.Stack[frame]); me != nil && compile.Visible(me.Method) {
			return me.lineNumber(me.code.Places[t.PCAt(frame)].Line)
		}
	}
	return 0
}

// Resume implements [sim.Interpreter].
func (m *Machine) Resume(t *sim.Thread, result sim.Word) {
	code := m.methodAt(t.Stack[t.Top]).code
	t.SetPC(finishCall(code.Instrs, t.PCAt(t.Top), t.Stack[t.Top+sim.FrameHeader:], result))
}

// reg points at a register of the top frame.
func (r *run) reg(register int32) *sim.Word {
	return &r.thread.Stack[int(r.thread.Top)+sim.FrameHeader+int(register)]
}

func (r *run) ref(register int32) sim.Ref { return sim.Ref(*r.reg(register)) }

// next moves on to the following instruction.
func (r *run) next() { r.thread.SetPC(r.pc + 1) }

// yield completes an instruction with its result.
func (r *run) yield(in *compile.Instr, result sim.Word) {
	*r.reg(in.A) = result
	r.next()
}

// enter calls a Go procedure.
func (r *run) enter(proc *sim.Proc, args ...sim.Word) {
	copy(r.thread.Push(proc), args)
	r.over = true
}

func (r *run) endStep() { r.over, r.stop = true, true }

func (r *run) halt(fault error) {
	r.thread.Print("poolscope: "+fault.Error()+"\n", true)
	r.Halted = &sim.Halt{Reason: HaltFault}
	r.endStep()
}

// perform carries out an instruction that dispatch could not, or throws what it must.
func (r *run) perform(in *compile.Instr) {
	switch in.Op {
	case compile.Line, compile.Access:
		r.endStep()
	case compile.Turn:
		r.next()
		if r.thread.Turn() {
			r.endStep()
		}
	case compile.Call, compile.CallVirtual:
		r.invoke(in)
	case compile.Return:
		r.thread.Return(*r.reg(in.A))
		r.over = true
	case compile.ReturnVoid:
		r.thread.Return(0)
		r.over = true
	case compile.Switch:
		target, found := r.method.code.Sites[in.C].Cases[int32(*r.reg(in.A))]
		if !found {
			target = in.B
		}
		r.thread.SetPC(int(target))

	case compile.DivInt, compile.DivLong, compile.Rem:
		r.fail("java.lang.ArithmeticException", "/ by zero")
	case compile.RemDouble:
		r.yield(in, Double(math.Mod(double(*r.reg(in.B)), double(*r.reg(in.C)))))
	case compile.DoubleToInt:
		r.yield(in, sim.Word(min(max(truncate(double(*r.reg(in.B))), math.MinInt32), math.MaxInt32)))
	case compile.DoubleToLong:
		r.yield(in, sim.Word(truncate(double(*r.reg(in.B)))))

	case compile.GetField, compile.SetField, compile.Length:
		r.failOnNull()
	case compile.GetWord, compile.SetWord, compile.GetByte, compile.SetByte, compile.SetRef:
		r.element(in)
	case compile.GetStatic, compile.SetStatic, compile.Init:
		r.static(in)
	case compile.Cast, compile.InstanceOf:
		r.test(in)
	case compile.Text, compile.ClassOf, compile.Singleton:
		r.yield(in, sim.Word(r.constantAt(in)))
	case compile.New:
		r.instantiate(in)
	case compile.NewArray:
		r.newArray(in)
	case compile.Concat:
		r.concat(in)

	case compile.Throw:
		if thrown := r.ref(in.A); thrown == 0 {
			r.failOnNull()
		} else {
			r.throw(thrown)
		}
	case compile.Lock:
		if r.makeRoom(0) {
			r.lock(r.ref(in.A))
		}
	case compile.Unlock:
		unlock(r.World, r.ref(in.A))
		r.next()
	case compile.InitDone:
		r.endInitializer(r.method.Owner, false)
		r.next()
	case compile.InitFailed:
		r.endInitializer(r.method.Owner, true)
		r.failInitializer(r.ref(in.A))
	}
}

// truncate is Java's cast to long, which saturates and takes NaN to 0.
func truncate(x float64) int64 {
	switch {
	case math.IsNaN(x):
		return 0
	case x >= math.MaxInt64:
		return math.MaxInt64
	}
	return int64(max(x, math.MinInt64))
}

func (r *run) invoke(in *compile.Instr) {
	t, link := r.thread, &r.method.links[in.C]
	if in.B != 0 && r.ref(link.args[0]) == 0 {
		r.failOnNull()
		return
	}
	callee := r.calleeOf(in, link)
	switch {
	case callee.fault != nil:
		r.halt(callee.fault)
	case callee.native != nil:
		r.callNative(in, callee.native, link.args)
	case len(t.Stack) > sim.MaxStackWords:
		r.fail("java.lang.StackOverflowError", "")
	case callee.unit != 0 && r.ref(link.args[callee.unit]) == 0:
		r.fail("java.lang.NullPointerException", "")
	default:
		if callee.polls {
			t.Poll()
		}
		caller := int(t.Top) + sim.FrameHeader
		locals := t.Push(callee.proc)
		for i, arg := range link.args {
			locals[i] = t.Stack[caller+int(arg)]
		}
		r.over = callee.code == nil
	}
}

func (r *run) calleeOf(in *compile.Instr, link *link) *method {
	declared := r.method.code.Sites[in.C].Method
	if in.Op == compile.CallVirtual {
		if receiver := r.ref(link.args[0]); uint32(r.World.Heap[receiver]) != link.accepted {
			class := r.ClassOf(receiver)
			link.callee, link.accepted = r.Machine.override(class, declared), uint32(class.Type.ID)
		}
	} else if link.callee == nil {
		link.callee = r.Machine.method(declared)
	}
	if link.direct = nil; link.callee.code != nil {
		link.direct = link.callee
	}
	return link.callee
}

func (r *run) callNative(in *compile.Instr, native Native, args []int32) {
	if !r.makeRoom(0) {
		return
	}
	call := &r.Machine.call
	call.Heap, call.Thread, call.Args, call.thrown = r.Heap, r.thread, call.Args[:0], 0
	for _, arg := range args {
		call.Args = append(call.Args, *r.reg(arg))
	}
	before := len(r.World.Heap)
	result := native(call)
	r.thread.Allocated(len(r.World.Heap) - before)
	if r.Halted != nil {
		r.endStep()
	}
	if call.thrown != 0 {
		r.throw(call.thrown)
		return
	}
	if in.A != compile.NoRegister {
		*r.reg(in.A) = result
	}
	r.next()
}
