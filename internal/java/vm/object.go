package vm

import (
	"fmt"
	"slices"
	"strconv"

	"poolscope/internal/java/compile"
	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// maxHeapWords is the most that a program may keep alive, 128 MB, before it gets OutOfMemoryError.
const maxHeapWords = 1 << 24

// LowerHeap makes OutOfMemoryError come once so many bytes are alive, if that is sooner.
func (m *Machine) LowerHeap(bytes int) { m.heapWords = min(m.heapWords, bytes/8) }

// heapCeiling is the length at which the limit is checked. The slack keeps a nearly full
// heap from being collected at every allocation, and leaves a handler room to work.
func (m *Machine) heapCeiling() int { return m.heapWords + m.heapWords/4 }

// makeRoom collects garbage if it is time to, and reports whether so many more words fit. If not, it has thrown.
// The caller must hold no reference outside the frame.
func (r *run) makeRoom(words int) bool {
	r.thread.Allocated(words)
	tight := len(r.World.Heap)+words > r.Machine.heapCeiling()
	if tight || r.Restless || r.CollectionDue() {
		r.Collect()
	}
	if tight && len(r.World.Heap)+words > r.Machine.heapWords {
		r.fail("java.lang.OutOfMemoryError", "Java heap space")
		return false
	}
	return true
}

// linkAt returns the link of an instruction whose site names a class.
func (r *run) linkAt(in *compile.Instr) *link {
	link := &r.method.links[in.C]
	if link.class == nil {
		link.class = r.Machine.link(r.method.code.Sites[in.C].Class)
	}
	return link
}

func (r *run) instantiate(in *compile.Instr) {
	if t := r.linkAt(in).class.Type; r.makeRoom(t.Layout.Size) {
		r.yield(in, sim.Word(r.New(t)))
	}
}

func (r *run) newArray(in *compile.Instr) {
	link := r.linkAt(in)
	var room [4]int
	lengths, class, arrays, words := room[:0], link.class.Class, 1, 0
	for _, arg := range link.args {
		length := int(*r.reg(arg))
		if length < 0 {
			r.fail("java.lang.NegativeArraySizeException", r.since(11, strconv.Itoa(length)))
			return
		}
		size := 2 + length
		if shapeOf(class) == sim.ByteArray {
			size = 3 + length/8
		}
		lengths, class = append(lengths, length), class.Element.Class
		words, arrays = words+arrays*size, min(arrays*length, 2*maxHeapWords)
	}
	if r.makeRoom(words) {
		r.yield(in, sim.Word(r.nestedArrays(link.class, lengths)))
	}
}

func (h Heap) nestedArrays(class *Class, lengths []int) sim.Ref {
	array := h.NewArray(class.Type, lengths[0])
	for i := 0; len(lengths) > 1 && i < lengths[0]; i++ {
		inner := h.nestedArrays(h.Machine.ElementOf(class), lengths[1:])
		h.Words(array)[i] = sim.Word(inner)
	}
	return array
}

// since returns a message that older releases did not give.
func (r *run) since(jdk int, message string) string {
	if r.Code.JDK < jdk {
		return ""
	}
	return message
}

// element finds out why an array access failed, or stores a reference whose class needs checking.
func (r *run) element(in *compile.Instr) {
	array, index, m := r.ref(in.B), int(*r.reg(in.C)), r.Machine
	switch {
	case array == 0:
		r.failOnNull()
	case index < 0 || index >= r.Len(array):
		message := fmt.Sprintf("Index %d out of bounds for length %d", index, r.Len(array))
		if r.Code.JDK == 8 {
			message = strconv.Itoa(index)
		}
		r.fail("java.lang.ArrayIndexOutOfBoundsException", message)
	case r.ref(in.A) != 0 && !m.IsSubtype(r.ClassOf(r.ref(in.A)), m.ElementOf(r.ClassOf(array))):
		r.fail("java.lang.ArrayStoreException", m.NameOf(r.ClassOf(r.ref(in.A))))
	default:
		r.Words(array)[index] = *r.reg(in.A)
		r.next()
	}
}

func (r *run) static(in *compile.Instr) {
	link, field := r.linkAt(in), r.method.code.Sites[in.C].Field
	if link.class.binding.LazyConstants {
		r.yield(in, sim.Word(r.EnumConstant(link.class, slices.Index(link.class.statics, field))))
		return
	}
	if !r.initialize(link.class) {
		return
	}
	link.slot, link.offset = link.class.staticsSlot, int32(r.Machine.offsets[field])
	word := &r.World.Heap[int(r.global(link.slot))+int(link.offset)]
	switch in.Op {
	case compile.GetStatic:
		*r.reg(in.A) = *word
	case compile.SetStatic:
		*word = *r.reg(in.A)
	}
	r.next()
}

// test settles a cast or instanceof for a class that the site has not seen last. Then the instruction runs again.
func (r *run) test(in *compile.Instr) {
	link, object := r.linkAt(in), in.A
	if in.Op == compile.InstanceOf {
		object = in.B
	}
	switch class := r.ClassOf(r.ref(object)); {
	case r.Machine.IsSubtype(class, link.class):
		link.accepted = uint32(class.Type.ID)
	case in.Op == compile.InstanceOf:
		link.refused = uint32(class.Type.ID)
	default:
		r.fail("java.lang.ClassCastException", r.Machine.castMessage(class, link.class))
	}
}

func (r *run) constantAt(in *compile.Instr) sim.Ref {
	site, link := &r.method.code.Sites[in.C], &r.method.links[in.C]
	switch {
	case in.Op == compile.Singleton:
		class := r.linkAt(in).class
		return r.constant(r.Machine.slotFor(&class.singletonSlot), func() sim.Ref { return r.New(class.Type) })
	case in.Op == compile.ClassOf && site.Class == nil:
		return r.PrimitiveMirror(site.Text)
	case in.Op == compile.ClassOf:
		return r.Mirror(r.linkAt(in).class)
	case link.slot == 0:
		link.slot = r.Machine.textSlot(AppendUnits(nil, site.Text))
	}
	return r.constant(link.slot, func() sim.Ref { return r.NewString(site.Text) })
}

func (r *run) concat(in *compile.Instr) {
	m, parts := r.Machine, r.method.code.Sites[in.C].Parts
	m.units = m.units[:0]
	for _, part := range parts {
		switch word := *r.reg(part.Register); {
		case part.Kind == ir.Void:
			m.units = AppendUnits(m.units, part.Text)
		case part.Kind == ir.Char:
			m.units = append(m.units, uint16(word))
		case part.Kind == ir.Ref && word != 0:
			m.units = append(m.units, r.Chars(sim.Ref(word))...)
		default:
			m.units = AppendUnits(m.units, m.plainText(part.Kind, word))
		}
	}
	if r.makeRoom(len(m.units) / 4) {
		r.yield(in, sim.Word(r.stringOfUnits()))
	}
}
