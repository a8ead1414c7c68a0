package sim

import "slices"

// minCollectWords is small so that worlds stay cheap to copy.
const minCollectWords = 2048

// tracer copies the reachable objects in traversal order. Collecting keeps the
// copy; hashing reads it, so worlds that differ only in garbage or addresses hash alike.
type tracer struct {
	w       *World
	forward []uint32
	to      []Word
	// locals is Hash's copy of one frame.
	locals []Word
}

func (w *World) newTracer() *tracer {
	c := &w.tracer
	c.w = w
	c.forward = slices.Grow(c.forward[:0], len(w.Heap))[:len(w.Heap)]
	clear(c.forward)
	c.to = append(c.to[:0], 0)
	return c
}

func (w *World) sizeOf(heap []Word, object Ref) (*Type, int) {
	t := w.Code.Types[uint32(heap[object])]
	if t.Shape == Record {
		return t, 1 + t.Layout.Size
	}
	return t, arraySize(t.Shape, int(heap[object+1]))
}

// move returns an object's address in the copy.
func (c *tracer) move(object Ref) Ref {
	if object != 0 && c.forward[object] == 0 {
		c.copy(object)
	}
	return Ref(c.forward[object])
}

// copy stands apart so that move, which mostly has nothing to copy, is inlined.
func (c *tracer) copy(object Ref) {
	_, size := c.w.sizeOf(c.w.Heap, object)
	c.forward[object] = uint32(len(c.to))
	c.to = append(c.to, c.w.Heap[object:][:size]...)
}

func (c *tracer) moveFrame(locals []Word, layout *Layout) {
	for _, i := range layout.Refs {
		locals[i] = Word(c.move(Ref(locals[i])))
	}
}

// drain moves everything that the objects moved so far refer to, and shows each finished object to visit.
func (c *tracer) drain(visit func(t *Type, object []Word)) {
	moveField := func(at int) {
		moved := c.move(Ref(c.to[at]))
		c.to[at] = Word(moved)
	}
	for scan := 1; scan < len(c.to); {
		t, size := c.w.sizeOf(c.to, Ref(scan))
		for _, i := range t.Layout.Refs {
			moveField(scan + 1 + i)
		}
		if t.Shape == RefArray {
			for i := 2; i < size; i++ {
				moveField(scan + i)
			}
		}
		if visit != nil {
			visit(t, c.to[scan:scan+size])
		}
		scan += size
	}
}

// CollectionDue reports whether the heap has doubled since the last collection.
func (w *World) CollectionDue() bool { return len(w.Heap) > w.collectAt }

// Room is the length to which an interpreter may extend Heap by itself, with no move or collection due.
func (w *World) Room() int {
	if w.Restless {
		return 0
	}
	return min(cap(w.Heap), w.collectAt)
}

// Collect drops unreachable objects and renumbers the rest, so no Ref may be held
// outside the world across it. It does nothing inside [Thread.CallNow].
func (w *World) Collect() {
	if w.nested > 0 {
		return
	}
	c := w.newTracer()
	for i, root := range w.Roots {
		w.Roots[i] = c.move(root)
	}
	for _, t := range w.Threads {
		t.Object, t.WaitingOn = c.move(t.Object), c.move(t.WaitingOn)
		for frame := range t.Frames {
			c.moveFrame(t.Stack[frame+FrameHeader:], &t.ProcAt(frame).Layout)
		}
	}
	c.drain(nil)
	w.Heap, c.to = c.to, w.Heap
	w.collectAt = max(minCollectWords, 2*len(w.Heap))
}

// Survives collects, and reports whether the object with an identity hash is left.
func (w *World) Survives(identity int32) bool {
	w.Collect()
	for object := 1; object < len(w.Heap); {
		if int32(w.Heap[object]>>32) == identity {
			return true
		}
		_, size := w.sizeOf(w.Heap, Ref(object))
		object += size
	}
	return false
}
