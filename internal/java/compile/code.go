// Package compile turns a method's tree into instructions for a register machine.
//
// A register is a word of the method's frame, and holds either references or plain values for the
// whole method, so one list tells the collector where the references are. Integers of every width
// are kept sign-extended, and a float is kept as the double of the same value.
package compile

import "poolscope/internal/java/ir"

// Code is a compiled method.
type Code struct {
	Instrs []Instr
	// Places runs parallel to Instrs.
	Places []Place
	Sites  []Site
	// Guards[0] stands for no guard.
	Guards []Guard
	Vars   []Var
	// Registers counts the words of the frame, which begins with the arguments. Refs lists those that hold references.
	Registers int
	Refs      []int
}

// Instr is one instruction. [Op] says what the operands mean.
type Instr struct {
	Op      Op
	A, B, C int32
}

// Place is what is known about an instruction apart from its effect.
type Place struct {
	Line int32
	// Guard is the innermost guard around the instruction.
	Guard int32
	// InUse has a bit for each of the first 64 registers whose value may still be needed.
	InUse uint64
	// Source is the expression that the instruction carries out, if it can fail on a null.
	Source ir.Expr
}

// Site holds the operands that do not fit in an instruction.
type Site struct {
	Class  *ir.Class
	Method *ir.Method
	Field  *ir.Field
	Text   string
	Args   []int32
	Parts  []Part
	Cases  map[int32]int32
}

// Part is a piece of a concatenation: a register of some kind, or Text if the kind is Void.
type Part struct {
	Kind     ir.Kind
	Register int32
	Text     string
}

// Guard is the reach of one try or synchronized statement.
type Guard struct {
	Outer    int32
	Handlers []Handler
}

// Handler stores an exception in a register and jumps. A nil Class takes every exception.
type Handler struct {
	Class            *ir.Class
	Register, Target int32
}

// Var says that a named variable has a value from instruction Start up to End.
type Var struct {
	*ir.Var
	Register, Start, End int32
}

// Linker answers what the compiler needs to know about layout.
type Linker interface {
	// Offset is the distance of an instance field from its object's header.
	Offset(field *ir.Field) int
	// HasInitializer reports whether the class or a superclass has a static initialiser.
	HasInitializer(class *ir.Class) bool
}
