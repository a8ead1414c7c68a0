// Package script runs package pool from Go, with no Java and no browser.
//
// A [Script] is a world together with the pools, tasks and threads declared in it.
// The body of a task or thread is a list of operations ([Op]), each of which takes
// one step of its own plus the steps of the pool's code that it calls:
//
//	s := script.New(25)
//	p := s.Pool(script.Fixed(2))
//	hello := s.Task("hello", script.Print("hello"))
//	s.Thread("main", p.Execute(hello), p.Shutdown())
//	fmt.Print(s.Run(0))
//
// Declare everything before the first step. Handles and operations then hold for
// every copy of the world, so a caller may clone [Script.World] and step the copies.
package script

import (
	"strconv"
	"strings"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// Script is a world and the means to fill it.
type Script struct {
	World *sim.World
	host  *host
	pools int

	futureType, scheduledTaskType *sim.Type
}

// New returns an empty script for a JDK: 8, 11, 17 or 25.
func New(jdk int) *Script {
	h := &host{errors: map[string]*sim.Type{}}
	w := sim.NewWorld(sim.NewCode(h, jdk))
	h.nanoseconds = w.Pin(w.New(unitType))
	s := &Script{World: w, host: h}
	s.futureType = s.extend(pool.FutureType, describeFuture)
	s.scheduledTaskType = s.extend(pool.ScheduledTaskType, describeFuture)
	return s
}

// Thread starts a thread that performs the operations and then ends.
func (s *Script) Thread(name string, body ...Op) sim.ThreadID {
	t := s.World.NewThread(s.World.New(threadType), name)
	t.Start(s.compile("run()", body, end))
	return t.ID
}

// Run steps the world until no thread can move, and returns what was printed on both streams.
// Schedule 0 looks like a real JVM, and any other is a seed. A periodic task that is never stopped runs forever.
func (s *Script) Run(schedule sim.Schedule) string {
	var printed strings.Builder
	schedule.Run(s.World, func(step *sim.Step) bool {
		for _, output := range step.Output {
			printed.WriteString(output.Text)
		}
		return true
	})
	return printed.String()
}

// Owner is the [sim.Proc.Owner] prefix of every procedure that a script adds.
const Owner = "script"

// call is the frame of a body: the receiver and arguments of the method that it stands for.
type call struct{ receiver, first, second sim.Ref }

var end = Op{name: "return", do: func(*sim.Thread) sim.Next { return sim.Proceed }}

// compile turns a body and the operation that ends it into a procedure.
func (s *Script) compile(signature string, body []Op, last Op) *sim.Proc {
	acts := make([]sim.Act[call], 0, len(body)+1)
	for _, op := range body {
		acts = append(acts, op.act())
	}
	acts = append(acts, last.act())
	code := s.World.Code
	return code.AddProc(sim.NewProc(Owner+strconv.Itoa(len(code.Procs))+"."+signature, signature, acts...))
}

// extend adds a subclass of a built-in type.
func (s *Script) extend(base *sim.Type, overrides ...*sim.Proc) *sim.Type {
	code := s.World.Code
	return code.AddType(subtype(base.Name+"$"+strconv.Itoa(len(code.Types)), base, overrides...))
}

func subtype(name string, base *sim.Type, overrides ...*sim.Proc) *sim.Type {
	return &sim.Type{Name: name, Layout: base.Layout, Base: base.Base, Resolve: func(signature string) *sim.Proc {
		for _, override := range overrides {
			if override.Signature == signature {
				return override
			}
		}
		return base.Methods[signature]
	}}
}
