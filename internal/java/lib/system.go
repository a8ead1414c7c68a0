package lib

import (
	"cmp"
	"fmt"
	"time"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

// uptime is what System.exactNanos counts from. A JVM's never starts at zero, and programs may rely on that.
const uptime = time.Hour

func init() {
	bindProcs("java.io.PrintStream", write)
	bindProcs("java.lang.Shutdown", halt)
	bindProcs("java.io.InputStream", awaitInput)
	bind("java.lang.System", natives{
		"jdk()":                                func(c *vm.Call) sim.Word { return vm.Int(c.Code.JDK) },
		"exactNanos()":                         func(c *vm.Call) sim.Word { return sim.Word(uptime + c.Thread.ReadClock()) },
		"currentTimeMillis()":                  func(c *vm.Call) sim.Word { return sim.Word(vm.EpochMillis + c.Thread.ReadClock().Milliseconds()) },
		"identityHashCode(Object)":             identityHashCode,
		"arraycopy(Object,int,Object,int,int)": arraycopy,
		"finalizable()":                        func(c *vm.Call) sim.Word { return sim.Word(c.NewString(c.Machine.Finalizable())) },
		"survivesCollection(int)":              func(c *vm.Call) sim.Word { return sim.Bool(c.Survives(int32(c.Int(0)))) },
	})
}

var typing = &sim.Reason{Name: "input", Busy: true}

var awaitInput = sim.DefineInline("InputStream.read()", sim.Act[struct{}]{
	Name: "read",
	Do:   func(t *sim.Thread, _ *struct{}) sim.Next { return t.Wait(typing, 0, nil, sim.Forever) },
})

type writeFrame struct {
	text            sim.Ref
	endLine, stderr sim.Word
}

var write = sim.DefineInline("PrintStream.write(String,boolean,boolean)", sim.Act[writeFrame]{
	Name: "print",
	Do: func(t *sim.Thread, f *writeFrame) sim.Next {
		text := vm.HeapOf(t.World).Text(f.text)
		if f.endLine != 0 {
			text += "\n"
		}
		if t.Print(text, f.stderr != 0); f.stderr != 0 {
			t.Note("stderr")
		}
		return sim.Proceed
	},
})

type haltFrame struct{ status, asked int64 }

var halt = sim.DefineInline("Shutdown.halt(int,boolean)", sim.Act[haltFrame]{
	Name: "exit",
	Do: func(t *sim.Thread, f *haltFrame) sim.Next {
		if f.asked == 0 && t.World.Threads[0].Threw {
			f.status = 1
		}
		t.Note("", f.status)
		t.World.Halted = &sim.Halt{Reason: vm.HaltExit, Value: int(f.status)}
		return sim.Proceed
	},
})

func arraycopy(c *vm.Call) sim.Word {
	from, fromIndex, to, toIndex, length := c.Ref(0), c.Int(1), c.Ref(2), c.Int(3), c.Int(4)
	if from == 0 || to == 0 {
		return c.Throw("java.lang.NullPointerException", "")
	}
	m, source, target := c.Machine, c.ClassOf(from), c.ClassOf(to)
	if source.Element.Kind == ir.Void || source.Element.Kind != target.Element.Kind {
		return c.Throw("java.lang.ArrayStoreException", "arraycopy: type mismatch")
	}
	if length < 0 || min(fromIndex, toIndex) < 0 || fromIndex+length > c.Len(from) || toIndex+length > c.Len(to) {
		message := cmp.Or(rangeFault(c, "source", from, fromIndex, length), rangeFault(c, "destination", to, toIndex, length),
			fmt.Sprintf("arraycopy: length %d is negative", length))
		if c.Code.JDK == 8 {
			message = ""
		}
		return c.Throw("java.lang.ArrayIndexOutOfBoundsException", message)
	}
	if !m.IsSubtype(source, target) {
		for i, element := range c.Words(from)[fromIndex:][:length] {
			if element != 0 && !m.IsSubtype(c.ClassOf(sim.Ref(element)), m.ElementOf(target)) {
				copyElements(c, from, fromIndex, to, toIndex, i)
				return c.Throw("java.lang.ArrayStoreException", "arraycopy: element type mismatch")
			}
		}
	}
	copyElements(c, from, fromIndex, to, toIndex, length)
	return 0
}

// rangeFault says what is wrong with one side of a copy, if anything.
func rangeFault(c *vm.Call, side string, array sim.Ref, index, length int) string {
	element := c.ClassOf(array).Element.Kind.String()
	if c.ClassOf(array).Element.Kind == ir.Ref {
		element = "object array"
	}
	switch size := c.Len(array); {
	case index < 0:
		return fmt.Sprintf("arraycopy: %s index %d out of bounds for %s[%d]", side, index, element, size)
	case index+length > size:
		return fmt.Sprintf("arraycopy: last %s index %d out of bounds for %s[%d]", side, index+length, element, size)
	}
	return ""
}

func copyElements(c *vm.Call, from sim.Ref, fromIndex int, to sim.Ref, toIndex, length int) {
	if c.TypeOf(from).Shape == sim.ByteArray {
		copy(c.Bytes(to)[toIndex:], c.Bytes(from)[fromIndex:][:length])
	} else {
		copy(c.Words(to)[toIndex:], c.Words(from)[fromIndex:][:length])
	}
}
