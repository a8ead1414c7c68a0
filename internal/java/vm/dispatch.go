package vm

import (
	"math"

	"poolscope/internal/java/compile"
	"poolscope/pool/sim"
)

func double(word sim.Word) float64 { return math.Float64frombits(uint64(word)) }

// dispatch is the inner loop. It runs instructions, calls and returns among them, until it comes to one
// that needs more than arithmetic on words or that fails, and leaves the frame at that one for perform.
// It calls no function, so its variables can stay in the processor's registers.
func (r *run) dispatch() {
	t, heap := r.thread, r.World.Heap
	r.room = min(r.Room(), r.Machine.heapCeiling())
	me, pc := r.Machine.byProc[uint32(t.Stack[t.Top])], t.PCAt(t.Top)
	code, reg := me.code.Instrs, t.Stack[t.Top+sim.FrameHeader:]
loop:
	for {
		in := &code[pc]
		pc++
		switch in.Op {
		case compile.Move:
			reg[in.A] = reg[in.B]
		case compile.Const:
			reg[in.A] = sim.Word(in.C)<<32 | sim.Word(uint32(in.B))

		case compile.Jump:
			pc = int(in.C)
		case compile.IfEq:
			if reg[in.A] == reg[in.B] {
				pc = int(in.C)
			}
		case compile.IfNe:
			if reg[in.A] != reg[in.B] {
				pc = int(in.C)
			}
		case compile.IfLt:
			if int64(reg[in.A]) < int64(reg[in.B]) {
				pc = int(in.C)
			}
		case compile.IfLe:
			if int64(reg[in.A]) <= int64(reg[in.B]) {
				pc = int(in.C)
			}
		case compile.IfEqK:
			if int64(reg[in.A]) == int64(in.B) {
				pc = int(in.C)
			}
		case compile.IfNeK:
			if int64(reg[in.A]) != int64(in.B) {
				pc = int(in.C)
			}
		case compile.IfLtK:
			if int64(reg[in.A]) < int64(in.B) {
				pc = int(in.C)
			}
		case compile.IfGeK:
			if int64(reg[in.A]) >= int64(in.B) {
				pc = int(in.C)
			}

		case compile.Line:
			if r.lines == 0 {
				break loop
			}
			r.lines--
			r.line = in.A
		case compile.Access:
			if r.accesses == 0 {
				break loop
			}
			r.accesses--
		case compile.Turn:
			if t.Fuel <= in.A {
				break loop
			}
			t.Fuel--

		case compile.AddIntK:
			reg[in.A] = sim.Word(int32(reg[in.B]) + in.C)
		case compile.AddInt:
			reg[in.A] = sim.Word(int32(reg[in.B] + reg[in.C]))
		case compile.SubInt:
			reg[in.A] = sim.Word(int32(reg[in.B] - reg[in.C]))
		case compile.MulInt:
			reg[in.A] = sim.Word(int32(reg[in.B] * reg[in.C]))
		case compile.DivInt:
			if int32(reg[in.C]) == 0 {
				break loop
			}
			reg[in.A] = sim.Word(int32(reg[in.B]) / int32(reg[in.C]))
		case compile.ShlInt:
			reg[in.A] = sim.Word(int32(reg[in.B] << (reg[in.C] & 31)))
		case compile.ShrInt:
			reg[in.A] = sim.Word(int64(reg[in.B]) >> (reg[in.C] & 31))
		case compile.UshrInt:
			reg[in.A] = sim.Word(int32(uint32(reg[in.B]) >> (reg[in.C] & 31)))
		case compile.AddLong:
			reg[in.A] = reg[in.B] + reg[in.C]
		case compile.SubLong:
			reg[in.A] = reg[in.B] - reg[in.C]
		case compile.MulLong:
			reg[in.A] = reg[in.B] * reg[in.C]
		case compile.DivLong:
			if reg[in.C] == 0 {
				break loop
			}
			reg[in.A] = sim.Word(int64(reg[in.B]) / int64(reg[in.C]))
		case compile.ShlLong:
			reg[in.A] = reg[in.B] << (reg[in.C] & 63)
		case compile.ShrLong:
			reg[in.A] = sim.Word(int64(reg[in.B]) >> (reg[in.C] & 63))
		case compile.UshrLong:
			reg[in.A] = reg[in.B] >> (reg[in.C] & 63)
		case compile.Rem:
			if reg[in.C] == 0 {
				break loop
			}
			reg[in.A] = sim.Word(int64(reg[in.B]) % int64(reg[in.C]))
		case compile.And:
			reg[in.A] = reg[in.B] & reg[in.C]
		case compile.Or:
			reg[in.A] = reg[in.B] | reg[in.C]
		case compile.Xor:
			reg[in.A] = reg[in.B] ^ reg[in.C]
		case compile.AddDouble:
			reg[in.A] = Double(double(reg[in.B]) + double(reg[in.C]))
		case compile.SubDouble:
			reg[in.A] = Double(double(reg[in.B]) - double(reg[in.C]))
		case compile.MulDouble:
			reg[in.A] = Double(double(reg[in.B]) * double(reg[in.C]))
		case compile.DivDouble:
			reg[in.A] = Double(double(reg[in.B]) / double(reg[in.C]))
		case compile.EqDouble:
			reg[in.A] = sim.Bool(double(reg[in.B]) == double(reg[in.C]))
		case compile.LtDouble:
			reg[in.A] = sim.Bool(double(reg[in.B]) < double(reg[in.C]))
		case compile.LeDouble:
			reg[in.A] = sim.Bool(double(reg[in.B]) <= double(reg[in.C]))
		case compile.Narrow:
			reg[in.A] = sim.Word(int64(reg[in.B]) << (in.C & 63) >> (in.C & 63))
		case compile.ToChar:
			reg[in.A] = reg[in.B] & 0xffff
		case compile.ToFloat:
			reg[in.A] = Double(float64(float32(double(reg[in.B]))))
		case compile.LongToFloat:
			reg[in.A] = Double(float64(float32(int64(reg[in.B]))))
		case compile.ToDouble:
			reg[in.A] = Double(float64(int64(reg[in.B])))

		case compile.GetField:
			if reg[in.B] == 0 {
				break loop
			}
			reg[in.A] = heap[int(reg[in.B])+int(in.C)]
		case compile.SetField:
			if reg[in.B] == 0 {
				break loop
			}
			heap[int(reg[in.B])+int(in.C)] = reg[in.A]
		case compile.GetStatic, compile.SetStatic, compile.Init:
			link, globals := &me.links[in.C], int(r.Roots[globalsRoot])
			if sim.Word(link.slot-1) >= heap[globals+1] {
				break loop
			}
			statics := int(heap[globals+1+int(link.slot)])
			if statics == 0 || heap[statics+1] != 0 {
				break loop
			}
			switch in.Op {
			case compile.GetStatic:
				reg[in.A] = heap[statics+int(link.offset)]
			case compile.SetStatic:
				heap[statics+int(link.offset)] = reg[in.A]
			}
		case compile.Length:
			if reg[in.B] == 0 {
				break loop
			}
			reg[in.A] = heap[reg[in.B]+1]
		case compile.GetWord:
			array, index := reg[in.B], reg[in.C]
			if array == 0 || index >= heap[array+1] {
				break loop
			}
			reg[in.A] = heap[array+2+index]
		case compile.SetWord, compile.SetRef:
			array, index := reg[in.B], reg[in.C]
			if array == 0 || index >= heap[array+1] ||
				in.Op == compile.SetRef && int32(heap[array]) != r.Machine.objectArray.Type.ID {
				break loop
			}
			heap[array+2+index] = reg[in.A]
		case compile.GetByte:
			array, index := reg[in.B], reg[in.C]
			if array == 0 || index >= heap[array+1] {
				break loop
			}
			reg[in.A] = sim.Word(int8(heap[array+2+index/8] >> (index % 8 * 8)))
		case compile.SetByte:
			array, index := reg[in.B], reg[in.C]
			if array == 0 || index >= heap[array+1] {
				break loop
			}
			word, shift := &heap[array+2+index/8], index%8*8
			*word = *word&^(0xff<<shift) | reg[in.A]&0xff<<shift

		case compile.Call, compile.CallVirtual:
			link := &me.links[in.C]
			callee := link.direct
			if callee == nil {
				break loop
			}
			if in.B != 0 {
				receiver := reg[link.args[0]]
				if receiver == 0 || in.Op == compile.CallVirtual && uint32(heap[receiver]) != link.accepted {
					break loop
				}
			}
			frame := len(t.Stack)
			end := frame + sim.FrameHeader + callee.code.Registers
			if end > cap(t.Stack) || frame > sim.MaxStackWords {
				break loop
			}
			t.SetPC(pc - 1)
			t.Stack = t.Stack[:end]
			t.Stack[frame], t.Stack[frame+1], t.Top = sim.Word(callee.proc.ID), sim.Word(t.Top), sim.Frame(frame)
			locals := t.Stack[frame+sim.FrameHeader:]
			for i, arg := range link.args {
				locals[i] = reg[arg]
			}
			for i := len(link.args); i < len(locals); i++ {
				locals[i] = 0
			}
			me, pc, code, reg = callee, 0, callee.code.Instrs, locals
		case compile.Return, compile.ReturnVoid:
			header := t.Stack[t.Stack[t.Top+1]]
			caller := r.Machine.methodAt(header)
			if caller == nil {
				break loop
			}
			var result sim.Word
			if in.Op == compile.Return {
				result = reg[in.A]
			}
			t.Pop()
			me, code, reg = caller, caller.code.Instrs, t.Stack[t.Top+sim.FrameHeader:]
			pc = finishCall(code, int(header>>32), reg, result)
		case compile.Cast:
			if object := reg[in.A]; object != 0 && uint32(heap[object]) != me.links[in.C].accepted {
				break loop
			}
		case compile.InstanceOf:
			// The word at address 0 is zero, and so names no type.
			link, id := &me.links[in.C], uint32(heap[reg[in.B]])
			if id != 0 && id != link.accepted && id != link.refused {
				break loop
			}
			reg[in.A] = sim.Bool(id != 0 && id == link.accepted)
		case compile.New:
			link, object := &me.links[in.C], len(heap)
			if link.class == nil || object+link.class.Type.Layout.Size >= r.room {
				break loop
			}
			r.World.Heap = r.World.Heap[:object+1+link.class.Type.Layout.Size]
			heap = r.World.Heap
			heap[object], reg[in.A] = sim.Word(link.class.Type.ID), sim.Word(object)
			for i := object + 1; i < len(heap); i++ {
				heap[i] = 0
			}
		case compile.Gosub:
			reg[in.A], pc = sim.Word(pc), int(in.C)
		case compile.Back:
			pc = int(reg[in.A])
		default:
			break loop
		}
	}
	t.SetPC(pc - 1)
	r.method, r.pc = me, pc-1
}

// finishCall stores the result of the call at pc and returns where to go on.
// An instruction that entered a frame only to have a class initialised runs again.
func finishCall(code []compile.Instr, pc int, reg []sim.Word, result sim.Word) int {
	in := &code[pc]
	if in.Op == compile.Call || in.Op == compile.CallVirtual {
		if in.A != compile.NoRegister {
			reg[in.A] = result
		}
	} else if in.Op != compile.Lock {
		return pc
	}
	return pc + 1
}
