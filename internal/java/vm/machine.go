// Package vm runs compiled Java on the simulator's threads.
//
// A [Machine] holds what never changes during a run: classes, compiled methods and caches of lookups.
// Everything else, even static fields and string constants, lives in the world and is made on first use.
package vm

import (
	"math"
	"time"

	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// EpochMillis is the wall-clock time at which every run begins: 09:00 UTC on 1 January 2026.
const EpochMillis = 1_767_258_000_000

// The reasons for which a machine halts a world.
const (
	HaltExit = "exit"
	// HaltFault means a mistake in the library, which is described on standard error.
	HaltFault = "fault"
)

// Machine is what all worlds of one program share. It is their [sim.Host] and [sim.Interpreter].
type Machine struct {
	Code    *sim.Code
	Program *ir.Program
	library Library
	// heapWords is how much a program may keep alive.
	heapWords int

	classes map[*ir.Class]*Class
	named   map[string]*Class
	offsets map[*ir.Field]int
	methods map[*ir.Method]*method
	// byProc finds a compiled method by the ID in its frames. It is nil for a Go procedure.
	byProc []*method

	slots     int32
	textSlots map[string]int32
	// primitiveSlots holds the slots of int.class and its kin.
	primitiveSlots map[string]int32

	stringClass, objectArray *Class

	// Run is never re-entered, so one set of working memory serves every thread.
	run   run
	call  Call
	units []uint16
}

// New returns a machine for a program.
func New(program *ir.Program, library Library, jdk int) *Machine {
	m := &Machine{
		Program: program, library: library, heapWords: maxHeapWords,
		classes: map[*ir.Class]*Class{}, named: map[string]*Class{},
		offsets: map[*ir.Field]int{}, methods: map[*ir.Method]*method{},
		textSlots: map[string]int32{}, primitiveSlots: map[string]int32{},
	}
	m.Code = sim.NewCode(m, jdk)
	m.stringClass = m.Class("java.lang.String")
	m.objectArray = m.arrayOf(ir.Type{Kind: ir.Ref, Class: m.stringClass.Super.Class})
	return m
}

// The roots that every world begins with.
const (
	globalsRoot sim.Root = iota
	monitorsRoot
)

// NewWorld returns a world whose main thread is about to call the program's entry.
func (m *Machine) NewWorld() *sim.World {
	w := sim.NewWorld(m.Code)
	w.Pin(m.NewArray(w, 0))
	w.Pin(0)
	m.Start(w, "main", m.Program.Entry)
	return w
}

// Start calls a static method on a new thread.
func (m *Machine) Start(w *sim.World, name string, entry *ir.Method, args ...sim.Word) {
	w.NewThread(m.New(w, sim.ThreadType), name).Start(m.procOf(entry), args...)
}

// New implements [sim.Host].
func (m *Machine) New(w *sim.World, base *sim.Type) sim.Ref { return w.New(m.Class(base.Name).Type) }

// NewArray implements [sim.Host].
func (m *Machine) NewArray(w *sim.World, length int) sim.Ref {
	return w.NewArray(m.objectArray.Type, length)
}

// Text implements [sim.Host].
func (m *Machine) Text(w *sim.World, text sim.Ref) string { return Heap{w, m}.Text(text) }

// timeUnits stands in the order of TimeUnit's constants.
var timeUnits = [...]time.Duration{1, time.Microsecond, time.Millisecond, time.Second, time.Minute, time.Hour, 24 * time.Hour}

// Nanoseconds implements [sim.Host].
func (m *Machine) Nanoseconds(w *sim.World) sim.Ref {
	return Heap{w, m}.EnumConstant(m.Class(timeUnitClass), 0)
}

const timeUnitClass = "java.util.concurrent.TimeUnit"

// Duration implements [sim.Host].
func (m *Machine) Duration(w *sim.World, amount int64, unit sim.Ref) time.Duration {
	scale := timeUnits[*Heap{w, m}.Field(unit, "ordinal")]
	switch most := int64(math.MaxInt64 / scale); {
	case amount > most:
		return math.MaxInt64
	case amount < -most:
		return math.MinInt64
	}
	return time.Duration(amount) * scale
}

// NewText implements [sim.Host].
func (m *Machine) NewText(w *sim.World, text string) sim.Ref { return Heap{w, m}.NewString(text) }
