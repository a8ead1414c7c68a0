package sim

import (
	"reflect"
	"time"
	"unsafe"
)

// Word is the unit of the heap and of stacks.
type Word uint64

// Ref is the index of an object in the heap. Zero is null.
type Ref uint64

// Label is a number that names something for onlookers, such as a task.
// It is copied with the world but not hashed, since it cannot change what happens.
type Label int64

// Instant is a time on the virtual clock. It is hashed relative to now.
type Instant time.Duration

// Forever is the deadline of a wait that has none.
const Forever = Instant(1<<63 - 1)

// never is the deadline of a timed wait as long as Long.MAX_VALUE. No schedule moves the clock that far.
const never = Forever - 1

// Bool encodes a result.
func Bool(b bool) Word {
	if b {
		return 1
	}
	return 0
}

// Layout says which words of a record or frame need more than copying.
type Layout struct {
	Size                   int
	Refs, Labels, Instants []int
}

// LayoutOf describes a struct that holds no Go pointer.
func LayoutOf[T any]() Layout { return layoutOf(reflect.TypeFor[T]()) }

func layoutOf(structure reflect.Type) Layout {
	layout := Layout{Size: int(structure.Size()+7) / 8}
	layout.add(structure, 0)
	return layout
}

func (l *Layout) add(field reflect.Type, offset uintptr) {
	word := int(offset / 8)
	switch kind := field.Kind(); {
	case field == reflect.TypeFor[Ref]():
		l.Refs = append(l.Refs, word)
	case field == reflect.TypeFor[Label]():
		l.Labels = append(l.Labels, word)
	case field == reflect.TypeFor[Instant]():
		l.Instants = append(l.Instants, word)
	case kind == reflect.Struct:
		for i := range field.NumField() {
			inner := field.Field(i)
			l.add(inner.Type, offset+inner.Offset)
		}
	case kind > reflect.Float64:
		panic("sim: a " + field.String() + " cannot live in a world")
	}
}

// At views the first fields of a record as a T.
func At[T any](w *World, record Ref) *T {
	return (*T)(unsafe.Pointer(&w.Heap[record+1]))
}

// Locals views the locals of a thread's top frame as a T.
func Locals[T any](t *Thread) *T { return LocalsAt[T](t, t.Top) }

// LocalsAt views the locals of any frame of a thread as a T.
func LocalsAt[T any](t *Thread, frame Frame) *T {
	return (*T)(unsafe.Pointer(&t.Stack[frame+FrameHeader]))
}
