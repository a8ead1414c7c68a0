package script

import (
	"strconv"
	"strings"
	"time"

	"poolscope/pool/sim"
)

// Op is one operation of a body. An exception that it throws ends the body, unless it stands in [Try].
type Op struct {
	name string
	do   func(t *sim.Thread) sim.Next
	// format words the result for Show.
	format                  func(w *sim.World, result sim.Word) string
	shown, caught, returned bool
}

func (op Op) act() sim.Act[call] {
	act := sim.Act[call]{Name: op.name, Line: op.name, Do: func(t *sim.Thread, _ *call) sim.Next { return op.do(t) }}
	act.Then = func(t *sim.Thread, _ *call, result sim.Word) sim.Next {
		if op.shown {
			say(t, op.name+" = "+op.format(t.World, result))
		}
		if op.returned {
			return t.Return(result)
		}
		return sim.Proceed
	}
	if op.caught {
		act.Catch = func(t *sim.Thread, _ *call, thrown sim.Ref) sim.Next {
			class := t.World.TypeOf(thrown).Name
			say(t, op.name+" threw "+class[strings.LastIndex(class, ".")+1:])
			return sim.Proceed
		}
	}
	return act
}

func say(t *sim.Thread, text string) { t.Print(t.Name()+": "+text+"\n", false) }

func asNumber(_ *sim.World, result sim.Word) string { return strconv.FormatInt(int64(result), 10) }
func asBool(_ *sim.World, result sim.Word) string   { return strconv.FormatBool(result != 0) }

// Do calls a Go function within one step. What the function keeps outside the world is not copied with it.
func Do(f func(*sim.Thread)) Op {
	return Op{name: "do", do: func(t *sim.Thread) sim.Next { f(t); return sim.Proceed }}
}

// Print prints a line: the thread's name, a colon and the text.
func Print(text string) Op {
	op := Do(func(t *sim.Thread) { say(t, text) })
	op.name = "print"
	return op
}

// Sleep is Thread.sleep on the virtual clock.
func Sleep(d time.Duration) Op {
	return Op{name: "sleep", do: func(t *sim.Thread) sim.Next { return t.Call(sim.Sleep, sim.Word(d)) }}
}

// Throw ends the body with a RuntimeException.
func Throw(message string) Op {
	return Op{name: "throw", do: func(t *sim.Thread) sim.Next { return t.Fail("java.lang.RuntimeException", message) }}
}

// Refuse ends the body at once. In [Config.Offer] that refuses the task, and in [Config.NewThread] the thread.
func Refuse() Op {
	return Op{name: "refuse", do: func(t *sim.Thread) sim.Next { return t.Return(0) }}
}

// Try performs an operation that calls a method, and prints the class of what that throws instead of passing it on.
func Try(op Op) Op {
	op.caught = true
	return op
}

// Show performs an operation and prints its result, if it has one.
func Show(op Op) Op {
	op.shown = op.format != nil
	return op
}

// If performs an operation only when a condition holds as the thread comes to it.
func If(condition func(*sim.Thread) bool, op Op) Op {
	do := op.do
	op.do = func(t *sim.Thread) sim.Next {
		if condition(t) {
			return do(t)
		}
		return sim.Proceed
	}
	return op
}
