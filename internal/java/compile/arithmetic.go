package compile

import (
	"math"

	"poolscope/internal/java/ir"
)

// arithmetic gives each operator's instruction for int, long and floating operands.
var arithmetic = [...]struct{ int, long, floating Op }{
	ir.Add:  {AddInt, AddLong, AddDouble},
	ir.Sub:  {SubInt, SubLong, SubDouble},
	ir.Mul:  {MulInt, MulLong, MulDouble},
	ir.Div:  {DivInt, DivLong, DivDouble},
	ir.Rem:  {Rem, Rem, RemDouble},
	ir.Shl:  {int: ShlInt, long: ShlLong},
	ir.Shr:  {int: ShrInt, long: ShrLong},
	ir.Ushr: {int: UshrInt, long: UshrLong},
	ir.And:  {int: And, long: And},
	ir.Or:   {int: Or, long: Or},
	ir.Xor:  {int: Xor, long: Xor},
}

// comparisons says how to test each relation.
var comparisons = [...]struct {
	opposite ir.Op
	// integer and floating take the operands in reverse if swap is set.
	integer, floating Op
	swap              bool
	// constant compares with the right operand plus bias.
	constant Op
	bias     int32
}{
	ir.Eq: {ir.Ne, IfEq, EqDouble, false, IfEqK, 0},
	ir.Ne: {ir.Eq, IfNe, EqDouble, false, IfNeK, 0},
	ir.Lt: {ir.Ge, IfLt, LtDouble, false, IfLtK, 0},
	ir.Le: {ir.Gt, IfLe, LeDouble, false, IfLtK, 1},
	ir.Gt: {ir.Le, IfLt, LtDouble, true, IfGeK, 1},
	ir.Ge: {ir.Lt, IfLe, LeDouble, true, IfGeK, 0},
}

func isFloating(kind ir.Kind) bool { return kind == ir.Float || kind == ir.Double }

// small returns an integer or null constant that fits in an instruction with room to spare.
func small(e ir.Expr) (int32, bool) {
	k, ok := e.(*ir.Const)
	if !ok || isFloating(k.Type.Kind) || k.Int <= math.MinInt32 || k.Int >= math.MaxInt32 {
		return 0, false
	}
	return int32(k.Int), true
}

func (c *compiler) unary(e *ir.Unary, to int32) {
	if e.Op == ir.Not {
		c.truth(e, to)
		return
	}
	minusOne := &ir.Const{Typed: e.Typed, Int: -1, Float: -1}
	c.binary(&ir.Binary{Op: ir.Mul, Operands: e.Type.Kind, X: e.X, Y: minusOne}, to)
}

func (c *compiler) binary(e *ir.Binary, to int32) {
	if e.Op >= ir.Eq {
		c.truth(e, to)
		return
	}
	if k, ok := small(e.Y); ok && e.Operands == ir.Int && e.Op <= ir.Sub {
		if e.Op == ir.Sub {
			k = -k
		}
		c.emit(AddIntK, to, c.value(e.X), k)
		return
	}
	op := arithmetic[e.Op].int
	if e.Operands == ir.Long {
		op = arithmetic[e.Op].long
	} else if isFloating(e.Operands) {
		op = arithmetic[e.Op].floating
	}
	operands := c.values(e.X, e.Y)
	c.emitFor(e, e.Line, op, to, operands[0], operands[1])
	if e.Operands == ir.Float {
		// A double has over twice a float's digits, so rounding twice gives the float result.
		c.emit(ToFloat, to, to, 0)
	}
}

func (c *compiler) truth(cond ir.Expr, to int32) {
	c.choose(cond, func() { c.constant(to, 1) }, true, func() { c.constant(to, 0) })
}

// branch compiles a condition. The jumps that it returns are taken if the condition equals when.
func (c *compiler) branch(cond ir.Expr, when bool) jumps {
	defer c.release(c.mark())
	switch e := cond.(type) {
	case *ir.Const:
		if (e.Int != 0) == when {
			return c.jump()
		}
		return nil
	case *ir.Unary:
		return c.branch(e.X, !when)
	case *ir.Binary:
		if e.Op >= ir.AndAlso {
			return c.shortCircuit(e, when)
		} else if e.Op >= ir.Eq {
			return c.compare(e, when)
		}
	}
	return c.test(c.value(cond), when)
}

func (c *compiler) test(register int32, when bool) jumps {
	if when {
		return jumps{c.emit(IfNeK, register, 0, 0)}
	}
	return jumps{c.emit(IfEqK, register, 0, 0)}
}

func (c *compiler) shortCircuit(e *ir.Binary, when bool) jumps {
	decisive := e.Op == ir.OrElse
	early, late := c.branch(e.X, decisive), c.branch(e.Y, when)
	if decisive == when {
		return append(early, late...)
	}
	c.land(early)
	return late
}

func (c *compiler) compare(e *ir.Binary, when bool) jumps {
	how, floating := comparisons[e.Op], isFloating(e.Operands)
	// With NaN about, a relation's opposite is not its negation.
	if !when && !floating {
		how = comparisons[how.opposite]
	}
	if k, ok := small(e.Y); ok {
		return jumps{c.emit(how.constant, c.value(e.X), k+how.bias, 0)}
	}
	operands := c.values(e.X, e.Y)
	x, y := operands[0], operands[1]
	if how.swap {
		x, y = y, x
	}
	if !floating {
		return jumps{c.emit(how.integer, x, y, 0)}
	}
	holds := c.temp(ir.Boolean)
	c.emit(how.floating, holds, x, y)
	return c.test(holds, when != (e.Op == ir.Ne))
}

// spareBits is how many high bits of a word only repeat the sign.
var spareBits = [...]int32{ir.Byte: 56, ir.Short: 48, ir.Int: 32}

func (c *compiler) convert(e *ir.Convert, to int32) {
	from, kind, x := e.X.StaticType().Kind, e.Type.Kind, c.value(e.X)
	if isFloating(from) && kind < ir.Long {
		c.emit(DoubleToInt, to, x, 0)
		from, x = ir.Int, to
	}
	switch {
	case from == kind || from == ir.Float && kind == ir.Double || from < kind && (kind == ir.Int || kind == ir.Long):
		c.move(to, x)
	case kind == ir.Double:
		c.emit(ToDouble, to, x, 0)
	case kind == ir.Float && from == ir.Double:
		c.emit(ToFloat, to, x, 0)
	case kind == ir.Float:
		c.emit(LongToFloat, to, x, 0)
	case kind == ir.Long:
		c.emit(DoubleToLong, to, x, 0)
	case kind == ir.Char:
		c.emit(ToChar, to, x, 0)
	default:
		c.emit(Narrow, to, x, spareBits[kind])
	}
}
