package lib

import (
	"slices"

	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

// threadStates stands in the order of Thread.State.
var threadStates = []string{"NEW", "RUNNABLE", "BLOCKED", "WAITING", "TIMED_WAITING", "TERMINATED"}

// ofThread makes a native method of a function of the receiver's thread.
func ofThread(method func(c *vm.Call, t *sim.Thread) sim.Word) vm.Native {
	return func(c *vm.Call) sim.Word { return method(c, c.ThreadOf(c.Ref(0))) }
}

func init() {
	const class, state = "java.lang.Thread", "java.lang.Thread$State"
	bindBase(class, sim.ThreadType)
	bindProcs(class, sim.Sleep, yield)
	bindingOf(state).LazyConstants = true
	bind(class, natives{
		"create(String)": func(c *vm.Call) sim.Word {
			t := c.NewThread(c.Ref(0), c.String(1))
			t.Daemon, t.Virtual = c.Thread.Daemon, c.TypeOf(c.Ref(0)).Name == "java.lang.VirtualThread"
			return 0
		},
		"currentThread()": func(c *vm.Call) sim.Word { return sim.Word(c.Thread.Object) },
		"interrupted()":   func(c *vm.Call) sim.Word { c.Thread.Act(); return sim.Bool(c.Thread.TakeInterrupt()) },
		"holdsLock(Object)": func(c *vm.Call) sim.Word {
			if c.Ref(0) == 0 {
				return c.Throw("java.lang.NullPointerException", "")
			}
			return sim.Bool(vm.HoldsLock(c.Thread, c.Ref(0)))
		},
		"liveThreads()": liveThreads,

		"name()":              ofThread(func(c *vm.Call, t *sim.Thread) sim.Word { return sim.Word(c.NewString(t.Name())) }),
		"rename(String)":      ofThread(func(c *vm.Call, t *sim.Thread) sim.Word { t.SetName(c.String(1)); return 0 }),
		"markDaemon(boolean)": ofThread(func(c *vm.Call, t *sim.Thread) sim.Word { t.Daemon = c.Bool(1); return 0 }),
		"isDaemon()":          ofThread(func(_ *vm.Call, t *sim.Thread) sim.Word { return sim.Bool(t.Daemon) }),
		"isAlive()":           ofThread(func(_ *vm.Call, t *sim.Thread) sim.Word { return sim.Bool(t.Alive()) }),
		"hasEnded()":          ofThread(func(_ *vm.Call, t *sim.Thread) sim.Word { return sim.Bool(t.Status == sim.Ended) }),
		"backtrace()":         ofThread(func(c *vm.Call, t *sim.Thread) sim.Word { return sim.Word(c.Trace(t, 0)) }),
		"isInterrupted()": ofThread(func(c *vm.Call, t *sim.Thread) sim.Word {
			c.Thread.Act()
			return sim.Bool(t.Interrupted && (t.Alive() || c.Code.JDK >= 14))
		}),
		"getState()": ofThread(func(c *vm.Call, t *sim.Thread) sim.Word {
			return sim.Word(c.EnumConstant(c.Machine.Class(state), slices.Index(threadStates, t.State())))
		}),
	})
}

func liveThreads(c *vm.Call) sim.Word {
	var live []sim.Word
	for _, t := range c.Threads {
		if t.Alive() {
			live = append(live, sim.Word(t.Object))
		}
	}
	array := c.NewRefArray("java.lang.Thread", len(live))
	copy(c.Words(array), live)
	return sim.Word(array)
}

var yield = sim.DefineInline("Thread.yield()", sim.Act[struct{}]{
	Name: "yield",
	Do: func(t *sim.Thread, _ *struct{}) sim.Next {
		t.Yield()
		return sim.Proceed
	},
})
