package sim

import (
	"slices"
	"time"
)

// Host supplies the objects that Go procedures hand to a program.
type Host interface {
	// New allocates the host's kind of base, whose first fields are those of base.
	New(w *World, base *Type) Ref
	// NewArray allocates an array of references.
	NewArray(w *World, length int) Ref
	// NewError builds an exception of a Java class, such as "java.lang.InterruptedException",
	// at the thread's present position. An empty message stands for none.
	NewError(t *Thread, class, message string, cause Ref) Ref
	// NewText makes what a call of toString returns.
	NewText(w *World, text string) Ref
	// Text reads what a call of toString returned.
	Text(w *World, text Ref) string
	// Leave comes just before a thread ends. It returns Proceed, or makes the thread wait and is asked again.
	Leave(t *Thread) Next
	// Nanoseconds is the unit that goes with a time.Duration in a call of a timed method.
	Nanoseconds(w *World) Ref
	// Duration converts the two arguments of a timed method, saturating.
	Duration(w *World, amount int64, unit Ref) time.Duration
}

// Code is what all copies of a world share. It only grows, and is not safe for concurrent use.
type Code struct {
	Host Host
	// JDK is the feature release being modelled: 8, 11, 17 or 25.
	JDK   int
	Types []*Type
	Procs []*Proc
}

// builtIn collects what packages define as they are initialised. Entry 0 is never used.
var builtIn = Code{Types: []*Type{nil}, Procs: []*Proc{nil}}

// NewCode returns the built-in types and procedures, ready for a host to add its own.
func NewCode(host Host, jdk int) *Code {
	return &Code{Host: host, JDK: jdk, Types: slices.Clone(builtIn.Types), Procs: slices.Clone(builtIn.Procs)}
}

// AddType gives a type its ID. Its name must be unique.
func (c *Code) AddType(t *Type) *Type {
	t.ID, t.digest = int32(len(c.Types)), digestOf(t.Name)
	c.Types = append(c.Types, t)
	return t
}

// AddProc gives a procedure its ID. Its owner and signature together must be unique.
func (c *Code) AddProc(p *Proc) *Proc {
	p.ID, p.digest = int32(len(c.Procs)), digestOf(p.Owner+"."+p.Signature)
	c.Procs = append(c.Procs, p)
	return p
}

// Shape is how an object's words are arranged after its header.
type Shape uint8

// An array's first word is its length.
const (
	Record    Shape = iota // the words of its Layout
	WordArray              // one plain word per element
	RefArray               // one Ref per element
	ByteArray              // eight elements per word
)

// Type is a kind of heap object.
type Type struct {
	// Name is the Java binary name, such as "java.util.concurrent.FutureTask".
	Name   string
	Shape  Shape
	Layout Layout
	// Base is the built-in type whose fields come first in a host's type, if any.
	Base *Type
	// Methods holds a built-in type's procedures by signature, such as "offer(Object)".
	Methods map[string]*Proc
	// Resolve finds the method of a host's type for a signature, or returns nil.
	Resolve func(signature string) *Proc
	// Class is the host's own description of the type.
	Class any

	ID       int32
	digest   Word
	dispatch []*Proc
}

// DefineType declares a built-in record type with the fields of T.
// Call it only while packages are initialised.
func DefineType[T any](name string) *Type {
	t := builtIn.AddType(&Type{Name: name, Layout: LayoutOf[T](), Methods: map[string]*Proc{}})
	t.Base = t
	return t
}

// DefineArrayType is DefineType for an array.
func DefineArrayType(name string, shape Shape) *Type {
	return builtIn.AddType(&Type{Name: name, Shape: shape})
}

// Bind makes procedures the methods of a built-in type.
func (t *Type) Bind(methods ...*Proc) {
	for _, method := range methods {
		t.Methods[method.Signature] = method
		selector := Select(method.Signature)
		t.remember(selector, method)
	}
}

// Selector stands for a signature that a Go procedure calls and a host may override.
type Selector int

var signatures []string

// Select returns the selector of a signature: a name and the simple names of the erased
// parameter types, such as "poll(long,TimeUnit)". Call it only while packages are initialised.
func Select(signature string) Selector {
	if !slices.Contains(signatures, signature) {
		signatures = append(signatures, signature)
	}
	return Selector(slices.Index(signatures, signature))
}

// Method returns the procedure that objects of this type run for a selector, or nil.
func (t *Type) Method(s Selector) *Proc {
	if int(s) < len(t.dispatch) && t.dispatch[s] != nil {
		return t.dispatch[s]
	}
	if t.Resolve == nil {
		return nil
	}
	method := t.Resolve(signatures[s])
	t.remember(s, method)
	return method
}

func (t *Type) remember(s Selector, method *Proc) {
	for len(t.dispatch) <= int(s) {
		t.dispatch = append(t.dispatch, nil)
	}
	t.dispatch[s] = method
}
