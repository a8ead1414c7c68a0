package script

import (
	"fmt"
	"strings"
	"time"

	"poolscope/pool/sim"
)

// Object is a handle to an object of the world.
type Object struct {
	find  func(*sim.World) sim.Ref
	class *sim.Type
}

func (s *Script) pin(object sim.Ref) Object { return s.rooted(s.World.Pin(object)) }

func (s *Script) rooted(root sim.Root) Object {
	return Object{func(w *sim.World) sim.Ref { return w.Roots[root] }, s.World.TypeOf(s.World.Roots[root])}
}

// Ref finds the object in a world.
func (o Object) Ref(w *sim.World) sim.Ref { return o.find(w) }

// Call calls any method by its Java signature, such as "setCorePoolSize(int)". An argument is an int,
// a bool, a handle, nil, or a [time.Duration], which stands for both the long and the TimeUnit.
// It panics if the object has no such method. [Show] prints the result as a number.
func (o Object) Call(signature string, args ...any) Op {
	if methodOf(o.class, signature) == nil {
		panic("script: " + o.class.Name + " has no method " + signature)
	}
	name, _, _ := strings.Cut(signature, "(")
	return Op{name: name, format: asNumber, do: func(t *sim.Thread) sim.Next {
		receiver := o.find(t.World)
		if receiver == 0 {
			return t.Invoke(sim.Run, receiver)
		}
		var room [4]sim.Word
		words := append(room[:0], sim.Word(receiver))
		for _, arg := range args {
			words = appendArgument(words, t.World, arg)
		}
		return t.Call(methodOf(t.World.TypeOf(receiver), signature), words...)
	}}
}

// Ask is Call for a method that returns a boolean.
func (o Object) Ask(signature string, args ...any) Op {
	op := o.Call(signature, args...)
	op.format = asBool
	return op
}

func methodOf(class *sim.Type, signature string) *sim.Proc {
	if class.Resolve != nil {
		return class.Resolve(signature)
	}
	return class.Methods[signature]
}

func appendArgument(words []sim.Word, w *sim.World, arg any) []sim.Word {
	switch arg := arg.(type) {
	case nil:
		return append(words, 0)
	case int:
		return append(words, sim.Word(arg))
	case bool:
		return append(words, sim.Bool(arg))
	case time.Duration:
		return append(words, sim.Word(arg), sim.Word(w.Code.Host.Nanoseconds(w)))
	case interface{ Ref(*sim.World) sim.Ref }:
		return append(words, sim.Word(arg.Ref(w)))
	}
	panic(fmt.Sprintf("script: a %T cannot be an argument", arg))
}
