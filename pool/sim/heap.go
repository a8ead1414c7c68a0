package sim

import (
	"slices"
	"unsafe"
)

// An object's header holds its type's ID in the low half and its identity, once asked for, in the high half.

// TypeOf returns the type of an object, which must not be null.
func (w *World) TypeOf(object Ref) *Type { return w.Code.Types[uint32(w.Heap[object])] }

// Is reports whether an object is of a built-in type or of a host's type based on it.
func (w *World) Is(object Ref, base *Type) bool { return object != 0 && w.TypeOf(object).Base == base }

// New allocates a zeroed record. Field i is Heap[ref+1+i].
func (w *World) New(t *Type) Ref { return w.allocate(t, 1+t.Layout.Size) }

// NewArray allocates a zeroed array. Element i is Heap[ref+2+i], unless it is a ByteArray.
func (w *World) NewArray(t *Type, length int) Ref {
	array := w.allocate(t, arraySize(t.Shape, length))
	w.Heap[array+1] = Word(length)
	return array
}

func arraySize(shape Shape, length int) int {
	if shape == ByteArray {
		return 2 + (length+7)/8
	}
	return 2 + length
}

func (w *World) allocate(t *Type, size int) Ref {
	object := len(w.Heap)
	if w.Restless {
		w.Heap = relocate(w.Heap)
	}
	w.Heap = slices.Grow(w.Heap, size)[:object+size]
	clear(w.Heap[object:])
	w.Heap[object] = Word(t.ID)
	return Ref(object)
}

// relocate moves a heap or stack and spoils the old one, so that a stale pointer shows at once.
func relocate(old []Word) []Word {
	moved := slices.Clone(old)
	for i := range old {
		old[i] = 1<<63 - 1
	}
	return moved
}

// Len returns the length of an array.
func (w *World) Len(array Ref) int { return int(w.Heap[array+1]) }

// Words views the elements of a WordArray or RefArray.
func (w *World) Words(array Ref) []Word { return w.Heap[array+2:][:w.Len(array)] }

// Bytes views the elements of a ByteArray.
func (w *World) Bytes(array Ref) []byte {
	words := w.Heap[array+2:]
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), w.Len(array))
}

// Identity returns an object's identity hash code: positive, and the same in every replay.
func (w *World) Identity(object Ref) int32 {
	if w.Heap[object]>>32 == 0 {
		w.identities++
		w.Heap[object] |= (mix(0, w.identities)>>33 | 1<<28) << 32
	}
	return int32(w.Heap[object] >> 32)
}

// Root is the index of a pinned object in World.Roots. It is valid in every later copy of the world.
type Root int

// Pin keeps an object alive and gives it a name that survives collections.
func (w *World) Pin(object Ref) Root {
	w.Roots = append(w.Roots, object)
	return Root(len(w.Roots) - 1)
}
