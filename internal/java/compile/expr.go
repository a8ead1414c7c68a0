package compile

import (
	"math"
	"slices"

	"poolscope/internal/java/ir"
)

// value compiles an expression and returns the register that holds it, which may be a variable's own.
func (c *compiler) value(e ir.Expr) int32 {
	if local, ok := e.(*ir.Local); ok {
		return c.registers[local.Var]
	}
	return c.copyOf(e)
}

func (c *compiler) copyOf(e ir.Expr) int32 {
	register := c.temp(e.StaticType().Kind)
	c.store(e, register)
	return register
}

// values compiles operands in order. It copies a variable that a later operand might assign.
func (c *compiler) values(operands ...ir.Expr) []int32 {
	lastAssigning := len(operands) - 1
	for lastAssigning > 0 && !mayAssign(operands[lastAssigning]) {
		lastAssigning--
	}
	registers := make([]int32, len(operands))
	for i, operand := range operands {
		if i < lastAssigning {
			registers[i] = c.copyOf(operand)
		} else {
			registers[i] = c.value(operand)
		}
	}
	return registers
}

// mayAssign is false only for expressions that surely leave every variable alone.
func mayAssign(e ir.Expr) bool {
	switch e := e.(type) {
	case nil, *ir.Const, *ir.Text, *ir.Local, *ir.ClassOf:
		return false
	case *ir.Get:
		return mayAssign(e.Object)
	case *ir.Index:
		return mayAssign(e.Array) || mayAssign(e.Index)
	case *ir.Length:
		return mayAssign(e.Array)
	case *ir.Binary:
		return mayAssign(e.Y) || mayAssign(e.X)
	case *ir.Convert:
		return mayAssign(e.X)
	case *ir.Cast:
		return mayAssign(e.X)
	case *ir.Call:
		return slices.ContainsFunc(e.Args, mayAssign)
	}
	return true
}

// discard compiles an expression for its effects.
func (c *compiler) discard(e ir.Expr) {
	switch e.(type) {
	case *ir.Local, *ir.Const:
	case *ir.Call, *ir.Assign, *ir.Let, *ir.Cond:
		c.store(e, NoRegister)
	default:
		c.value(e)
	}
}

// store compiles an expression into a register, which it writes only after everything else has been read.
func (c *compiler) store(e ir.Expr, to int32) {
	defer c.release(c.mark())
	switch e := e.(type) {
	case *ir.Const:
		c.constant(to, constantBits(e))
	case *ir.Text:
		c.emit(Text, to, 0, c.site(Site{Text: e.Value}))
	case *ir.ClassOf:
		c.emit(ClassOf, to, 0, c.site(Site{Class: e.Of.Class, Text: e.Of.Kind.String()}))
	case *ir.Local:
		c.move(to, c.registers[e.Var])
	case *ir.Get:
		c.get(e, to)
	case *ir.Index:
		operands := c.values(e.Array, e.Index)
		c.access(c.visible)
		c.emitFor(e, e.Line, elementOps(e.Type.Kind).get, to, operands[0], operands[1])
	case *ir.Length:
		c.emitFor(e, e.Line, Length, to, c.value(e.Array), 0)
	case *ir.Assign:
		c.move(to, c.assign(e))
	case *ir.Unary:
		c.unary(e, to)
	case *ir.Binary:
		c.binary(e, to)
	case *ir.Cond:
		c.choose(e.Cond, func() { c.yield(e.Then, to) }, true, func() { c.yield(e.Else, to) })
	case *ir.Convert:
		c.convert(e, to)
	case *ir.Cast:
		object := c.value(e.X)
		c.emitFor(e, e.Line, Cast, object, 0, c.site(Site{Class: e.Type.Class}))
		c.move(to, object)
	case *ir.InstanceOf:
		c.emit(InstanceOf, to, c.value(e.X), c.site(Site{Class: e.Class}))
	case *ir.Concat:
		c.concat(e, to)
	case *ir.Call:
		c.call(e, to)
	case *ir.New:
		c.construct(e, to)
	case *ir.NewArray:
		c.emitFor(e, e.Line, NewArray, to, 0, c.site(Site{Class: e.Type.Class, Args: c.values(e.Lengths...)}))
	case *ir.ArrayOf:
		c.arrayOf(e, to)
	case *ir.Let:
		c.declare(e.Vars...)
		c.stmts(e.Stmts)
		c.yield(e.Value, to)
		c.hide(e.Vars)
	}
}

// yield is store for an expression whose value may be unwanted.
func (c *compiler) yield(e ir.Expr, to int32) {
	if to == NoRegister {
		c.discard(e)
	} else {
		c.store(e, to)
	}
}

func (c *compiler) move(to, from int32) {
	if to != from && to != NoRegister {
		c.emit(Move, to, from, 0)
	}
}

func (c *compiler) constant(to int32, bits int64) int32 {
	c.emit(Const, to, int32(bits), int32(bits>>32))
	return to
}

func constantBits(e *ir.Const) int64 {
	if isFloating(e.Type.Kind) {
		return int64(math.Float64bits(e.Float))
	}
	return e.Int
}

func (c *compiler) concat(e *ir.Concat, to int32) {
	parts := make([]Part, len(e.Parts))
	var operands []ir.Expr
	for i, part := range e.Parts {
		if text, ok := part.(*ir.Text); ok {
			parts[i].Text = text.Value
		} else {
			parts[i].Kind = part.StaticType().Kind
			operands = append(operands, part)
		}
	}
	registers := c.values(operands...)
	for i := range parts {
		if parts[i].Kind != ir.Void {
			parts[i].Register, registers = registers[0], registers[1:]
		}
	}
	c.emit(Concat, to, 0, c.site(Site{Parts: parts}))
}
