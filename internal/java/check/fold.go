package check

import (
	"cmp"
	"math"
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

func intConstant(kind ir.Kind, value int64) *ir.Const {
	return &ir.Const{Typed: typedAs(kind), Int: wrap(value, kind)}
}

func floatConstant(kind ir.Kind, value float64) *ir.Const {
	if kind == ir.Float {
		value = float64(float32(value))
	}
	return &ir.Const{Typed: typedAs(kind), Float: value}
}

func truth(value bool) *ir.Const {
	if value {
		return intConstant(ir.Boolean, 1)
	}
	return intConstant(ir.Boolean, 0)
}

func nullConstant() *ir.Const { return &ir.Const{Typed: typedAs(ir.Ref)} }

func (c *checker) text(value string) *ir.Text { return &ir.Text{Typed: c.typed(c.str), Value: value} }

// isAlways reports whether a condition is the constant value.
func isAlways(cond ir.Expr, value bool) bool {
	constant, ok := cond.(*ir.Const)
	return ok && (constant.Int != 0) == value
}

// asConstant returns code if it is a constant of the language, which null is not, and otherwise nil.
func asConstant(code ir.Expr) ir.Expr {
	switch constant := code.(type) {
	case *ir.Text:
		return code
	case *ir.Const:
		if constant.Type.Kind != ir.Ref {
			return code
		}
	}
	return nil
}

func (c *checker) canBeConstant(t *typ) bool { return t.form == primitive || t == c.str }

// looksConstant reports whether an expression is made only of literals, names and operators.
func looksConstant(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Literal, *syntax.Ident:
		return true
	case *syntax.Select:
		return syntax.AsType(x) != nil
	case *syntax.Paren:
		return looksConstant(x.X)
	case *syntax.Cast:
		return looksConstant(x.X)
	case *syntax.Unary:
		return !syntax.IsStatement(x) && looksConstant(x.X)
	case *syntax.Conditional:
		return looksConstant(x.Cond) && looksConstant(x.Then) && looksConstant(x.Else)
	case *syntax.Binary:
		return looksConstant(x.X) && all(x.Rest, func(next syntax.Operation) bool { return looksConstant(next.Y) })
	}
	return false
}

// wrap cuts a value down to the range of an integral kind.
func wrap(value int64, kind ir.Kind) int64 {
	switch kind {
	case ir.Byte:
		return int64(int8(value))
	case ir.Short:
		return int64(int16(value))
	case ir.Char:
		return int64(uint16(value))
	case ir.Int:
		return int64(int32(value))
	}
	return value
}

func isFloating(kind ir.Kind) bool { return kind == ir.Float || kind == ir.Double }

func convertConstant(x *ir.Const, to ir.Kind) *ir.Const {
	switch from := x.Type.Kind; {
	case from == to:
		return x
	case isFloating(from) && isFloating(to):
		return floatConstant(to, x.Float)
	case to == ir.Float:
		return floatConstant(to, float64(float32(x.Int)))
	case to == ir.Double:
		return floatConstant(to, float64(x.Int))
	case !isFloating(from):
		return intConstant(to, x.Int)
	case math.IsNaN(x.Float):
		return intConstant(to, 0)
	case to != ir.Long:
		return intConstant(to, int64(max(min(x.Float, math.MaxInt32), math.MinInt32)))
	case x.Float >= math.MaxInt64:
		return intConstant(to, math.MaxInt64)
	}
	return intConstant(to, int64(max(x.Float, math.MinInt64)))
}

func isComparison(op ir.Op) bool { return op >= ir.Eq && op <= ir.Ge }

// binary applies an operator to operands of one kind, at once if both are constants.
func binary(op ir.Op, kind ir.Kind, x, y ir.Expr, line int) ir.Expr {
	a, aConstant := x.(*ir.Const)
	b, bConstant := y.(*ir.Const)
	switch {
	case !aConstant || !bConstant || kind == ir.Ref:
	case isFloating(kind) && isComparison(op):
		return truth(compare(op, a.Float, b.Float))
	case isFloating(kind) && op == ir.Rem:
		return floatConstant(kind, math.Mod(a.Float, b.Float))
	case isFloating(kind):
		return floatConstant(kind, arithmetic(op, a.Float, b.Float))
	case isComparison(op):
		return truth(compare(op, a.Int, b.Int))
	case b.Int != 0 || op != ir.Div && op != ir.Rem:
		return intConstant(kind, integral(op, kind, a.Int, b.Int))
	}
	result := kind
	if isComparison(op) {
		result = ir.Boolean
	}
	return &ir.Binary{Typed: typedAs(result), Op: op, Operands: kind, X: x, Y: y, Line: line}
}

func compare[T cmp.Ordered](op ir.Op, a, b T) bool {
	return [...]bool{a == b, a != b, a < b, a <= b, a > b, a >= b}[op-ir.Eq]
}

func arithmetic[T int64 | float64](op ir.Op, a, b T) T {
	if op == ir.Div {
		return a / b
	}
	return [...]T{ir.Add: a + b, ir.Sub: a - b, ir.Mul: a * b}[op]
}

func integral(op ir.Op, kind ir.Kind, a, b int64) int64 {
	distance, unsigned := b&31, uint64(uint32(a))
	if kind == ir.Long {
		distance, unsigned = b&63, uint64(a)
	}
	switch op {
	case ir.Rem:
		return a % b
	case ir.Shl:
		return a << distance
	case ir.Shr:
		return a >> distance
	case ir.Ushr:
		return int64(unsigned >> distance)
	case ir.And, ir.AndAlso:
		return a & b
	case ir.Or, ir.OrElse:
		return a | b
	case ir.Xor:
		return a ^ b
	}
	return arithmetic(op, a, b)
}

func not(x ir.Expr) ir.Expr {
	if constant, ok := x.(*ir.Const); ok {
		return truth(constant.Int == 0)
	}
	return &ir.Unary{Typed: typedAs(ir.Boolean), Op: ir.Not, X: x}
}

func negate(x ir.Expr, kind ir.Kind) ir.Expr {
	constant, ok := x.(*ir.Const)
	switch {
	case !ok:
		return &ir.Unary{Typed: typedAs(kind), Op: ir.Neg, X: x}
	case isFloating(kind):
		return floatConstant(kind, -constant.Float)
	}
	return intConstant(kind, -constant.Int)
}

// spelled returns a constant as string concatenation shows it. It leaves floating numbers to the machine.
func spelled(x ir.Expr) (string, bool) {
	if text, ok := x.(*ir.Text); ok {
		return text.Value, true
	}
	constant, ok := x.(*ir.Const)
	if !ok {
		return "", false
	}
	switch constant.Type.Kind {
	case ir.Boolean:
		return strconv.FormatBool(constant.Int != 0), true
	case ir.Char:
		return string(rune(constant.Int)), constant.Int < 0xD800
	case ir.Byte, ir.Short, ir.Int, ir.Long:
		return strconv.FormatInt(constant.Int, 10), true
	}
	return "", false
}
