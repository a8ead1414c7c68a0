package vm

import (
	"math"

	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// Library holds the Go halves of library classes, by binary name.
type Library map[string]*Binding

// Binding is the Go half of one class. Methods are keyed by signature, such as "indexOf(String,int)".
type Binding struct {
	// Natives run at once, as part of the step that calls them.
	Natives map[string]Native
	// Procs take steps of their own and may wait.
	Procs map[string]*sim.Proc
	// Base supplies the first fields of the class and its subclasses, and further Procs in its Methods.
	Base *sim.Type
	// LazyConstants is for an enum with no fields but its constants. Each is made when first read, to keep worlds small.
	LazyConstants bool
}

// Native is a method written in Go. It may allocate and throw, but may not wait or call Java.
type Native func(c *Call) sim.Word

// Call is what a [Native] works with. Arguments count from 0, beginning with the receiver, which is never null.
type Call struct {
	Heap
	Thread *sim.Thread
	Args   []sim.Word
	thrown sim.Ref
}

// Ref returns a reference argument.
func (c *Call) Ref(i int) sim.Ref { return sim.Ref(c.Args[i]) }

// Int returns a byte, short, char or int argument.
func (c *Call) Int(i int) int { return int(c.Args[i]) }

// Long returns a long argument.
func (c *Call) Long(i int) int64 { return int64(c.Args[i]) }

// Bool returns a boolean argument.
func (c *Call) Bool(i int) bool { return c.Args[i] != 0 }

// Double returns a float or double argument.
func (c *Call) Double(i int) float64 { return math.Float64frombits(uint64(c.Args[i])) }

// String returns a String argument as UTF-8. A null reads as "null".
func (c *Call) String(i int) string { return c.Text(c.Ref(i)) }

// Throw makes the call end in a new exception, whose constructor is not run. An empty message stands for none.
func (c *Call) Throw(class, message string) sim.Word {
	c.thrown = c.Machine.NewError(c.Thread, class, message, 0)
	return 0
}

// HasRoom reports whether an allocation of so many bytes can succeed. If not, it has thrown OutOfMemoryError.
func (c *Call) HasRoom(bytes int) bool {
	if bytes/8 > c.Machine.heapWords {
		c.Throw("java.lang.OutOfMemoryError", "Java heap space")
	}
	return c.thrown == 0
}

// Int encodes a byte, short, char or int. Words hold them sign-extended.
func Int[N ~int | ~int32 | ~uint16](n N) sim.Word { return sim.Word(int32(n)) }

// Double encodes a double, or a float that has been widened to one.
func Double(x float64) sim.Word { return sim.Word(math.Float64bits(x)) }

// Heap is a world seen as Java objects. A slice or pointer into it lasts until the next allocation.
type Heap struct {
	*sim.World
	Machine *Machine
}

// HeapOf returns the Java view of a world that a Machine made.
func HeapOf(w *sim.World) Heap { return Heap{w, w.Code.Host.(*Machine)} }

// ClassOf returns the class of an object, which must not be null.
func (h Heap) ClassOf(object sim.Ref) *Class { return h.TypeOf(object).Class.(*Class) }

// NewObject allocates a zeroed instance of a library class without running a constructor or initialiser.
func (h Heap) NewObject(class string) sim.Ref { return h.New(h.Machine.Class(class).Type) }

// NewArrayOf allocates a zeroed array of a primitive kind. Read it with Words, or Bytes for byte and boolean.
func (h Heap) NewArrayOf(element ir.Kind, length int) sim.Ref {
	return h.NewArray(h.Machine.arrayOf(ir.Type{Kind: element}).Type, length)
}

// NewRefArray allocates an array of nulls whose elements are of a library class.
func (h Heap) NewRefArray(element string, length int) sim.Ref {
	return h.NewArray(h.Machine.arrayOf(ir.Type{Kind: ir.Ref, Class: h.Machine.Class(element).Class}).Type, length)
}

// Field points at an instance field that a library class declares.
func (h Heap) Field(object sim.Ref, name string) *sim.Word {
	return &h.Heap[int(object)+h.ClassOf(object).libraryFields[name]]
}
