package vm

import (
	"unsafe"

	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// A world's globals are one array: each class's statics, string constants and Class objects.
// A slot is given out when some world first needs it, so the array is only as long as the program has come.

// slotFor returns the slot that a variable remembers, giving one out if it has none. Slots count from 1.
func (m *Machine) slotFor(slot *int32) int32 {
	if *slot == 0 {
		m.slots++
		*slot = m.slots
	}
	return *slot
}

func (m *Machine) textSlot(units []uint16) int32 {
	return m.slotIn(m.textSlots, string(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(units))), 2*len(units))))
}

func (m *Machine) slotIn(slots map[string]int32, key string) int32 {
	slot := slots[key]
	slots[key] = m.slotFor(&slot)
	return slot
}

func (h Heap) global(slot int32) sim.Ref {
	if globals := h.Roots[globalsRoot]; int(slot) <= h.Len(globals) {
		return sim.Ref(h.Words(globals)[slot-1])
	}
	return 0
}

func (h Heap) setGlobal(slot int32, object sim.Ref) sim.Ref {
	if old := h.Roots[globalsRoot]; int(slot) > h.Len(old) {
		const chunk = 8
		grown := h.Machine.NewArray(h.World, (int(slot)+chunk-1)/chunk*chunk)
		copy(h.Words(grown), h.Words(old))
		h.Roots[globalsRoot] = grown
	}
	h.Words(h.Roots[globalsRoot])[slot-1] = sim.Word(object)
	return object
}

// constant returns the object in a slot, making it if this world has not yet.
func (h Heap) constant(slot int32, build func() sim.Ref) sim.Ref {
	if object := h.global(slot); object != 0 {
		return object
	}
	return h.setGlobal(slot, build())
}

// Intern returns the one String that stands for all equal to text.
func (h Heap) Intern(text sim.Ref) sim.Ref {
	return h.constant(h.Machine.textSlot(h.Chars(text)), func() sim.Ref { return text })
}

// Mirror returns the Class object of a class.
func (h Heap) Mirror(class *Class) sim.Ref {
	return h.constant(h.Machine.slotFor(&class.mirrorSlot), func() sim.Ref {
		mirror := h.NewObject("java.lang.Class")
		*h.Field(mirror, "type") = sim.Word(class.Type.ID)
		return mirror
	})
}

// Reflected returns the class that a Class object stands for, or nil for a primitive type.
func (h Heap) Reflected(mirror sim.Ref) *Class {
	if id := *h.Field(mirror, "type"); id != 0 {
		return h.Code.Types[id].Class.(*Class)
	}
	return nil
}

// PrimitiveMirror returns int.class or one of its kin.
func (h Heap) PrimitiveMirror(keyword string) sim.Ref {
	return h.constant(h.Machine.slotIn(h.Machine.primitiveSlots, keyword), func() sim.Ref {
		name, mirror := h.NewString(keyword), h.NewObject("java.lang.Class")
		*h.Field(mirror, "keyword") = sim.Word(name)
		return mirror
	})
}

// EnumConstant returns a constant of an enum with [Binding.LazyConstants].
func (h Heap) EnumConstant(class *Class, ordinal int) sim.Ref {
	if class.constantSlots == nil {
		class.constantSlots = make([]int32, len(class.statics))
	}
	return h.constant(h.Machine.slotFor(&class.constantSlots[ordinal]), func() sim.Ref {
		name, constant := h.NewString(class.statics[ordinal].Name), h.New(class.Type)
		*h.Field(constant, "name"), *h.Field(constant, "ordinal") = sim.Word(name), sim.Word(ordinal)
		return constant
	})
}

// initialization is the first fields of a class's statics. Its first word is zero once the class is ready.
type initialization struct {
	by      sim.ThreadID
	failed  bool
	waiters sim.WaitList
}

func (h Heap) initializationOf(class *Class) *initialization {
	return sim.At[initialization](h.World, h.global(class.staticsSlot))
}

// initialize reports whether a thread may use a class. If not, the thread has entered an
// initialiser, begun to wait for another thread's, or thrown, and must ask again afterwards.
func (r *run) initialize(class *Class) bool {
	m, t := r.Machine, r.thread
	if statics := r.global(m.slotFor(&class.staticsSlot)); statics != 0 {
		switch state := r.initializationOf(class); {
		case state.failed:
			r.fail("java.lang.NoClassDefFoundError", "Could not initialize class "+class.Name)
		case state.by == 0 || state.by == t.ID:
			return true
		default:
			r.enter(awaitInitializer, sim.Word(statics))
		}
		return false
	}
	if super := class.Super; !class.Flags.Has(ir.Interface) && super != nil && m.HasInitializer(super.Class) && !r.initialize(super) {
		return false
	}
	if class.staticsType.ID == 0 {
		m.Code.AddType(class.staticsType)
	}
	r.setGlobal(class.staticsSlot, r.New(class.staticsType))
	initializer := class.Shape().Initializer
	if initializer == nil {
		return true
	}
	r.initializationOf(class).by = t.ID
	if me := m.method(initializer); me.fault != nil {
		r.halt(me.fault)
	} else {
		t.Push(me.proc)
	}
	return false
}

func (r *run) endInitializer(class *ir.Class, failed bool) {
	state := r.initializationOf(r.Machine.link(class))
	state.by, state.failed = 0, failed
	r.SignalAll(&state.waiters)
}

var initializing = &sim.Reason{
	Name: "initializer", Busy: true,
	Holder: func(w *sim.World, on sim.Ref) sim.ThreadID { return sim.At[initialization](w, on).by },
}

type awaitInitializerFrame struct{ statics sim.Ref }

var awaitInitializer = sim.DefineInline("Class.awaitInitializer()", sim.Act[awaitInitializerFrame]{
	Name: "await",
	Do: func(t *sim.Thread, f *awaitInitializerFrame) sim.Next {
		state := sim.At[initialization](t.World, f.statics)
		if state.by == 0 {
			return sim.Proceed
		}
		t.Note("waits", int64(state.by))
		return t.Wait(initializing, f.statics, &state.waiters, sim.Forever)
	},
})
