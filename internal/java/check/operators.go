package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

var operators = map[string]ir.Op{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Rem, "<<": ir.Shl, ">>": ir.Shr, ">>>": ir.Ushr,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "==": ir.Eq, "!=": ir.Ne, "<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge,
	"&&": ir.AndAlso, "||": ir.OrElse,
}

func (t *typ) isIntegral() bool { return t.isNumeric() && !isFloating(t.kind) }

func (s *scope) unary(x *syntax.Unary) *operand {
	if syntax.IsStatement(x) {
		return s.increment(x, x.Postfix)
	}
	o := s.value(x.X)
	t := s.unboxed(o.typ)
	switch {
	case x.Op == "!" && t == boolean:
		return &operand{node: x, typ: t, code: not(s.unbox(o)), whenTrue: o.whenFalse, whenFalse: o.whenTrue}
	case x.Op == "!" || !t.isNumeric() || x.Op == "~" && !t.isIntegral():
		s.fail(x, "bad_operand", x.Op, o.typ.String())
	}
	t = promoted(t, t)
	code := s.convert(o, t)
	switch x.Op {
	case "-":
		code = negate(code, t.kind)
	case "~":
		code = binary(ir.Xor, t.kind, code, intConstant(t.kind, -1), 0)
	}
	return s.result(x, t, code)
}

// chainLimit is how many operations may nest before their value goes into a temporary.
const chainLimit = 24

func (s *scope) chain(x *syntax.Binary) *operand {
	defer s.ascend(s.descend(x, min(len(x.Rest), chainLimit)-1)) // the lowered tree is this much deeper
	left, steps := s.value(x.X), s.open()
	for i, next := range x.Rest {
		if _, flat := left.code.(*ir.Concat); i%chainLimit == chainLimit-1 && !flat && asConstant(left.code) == nil {
			left.code = steps.keep(left.code, ir.At{})
		}
		switch next.Op {
		case "instanceof":
			left = s.instanceOf(left, next.Y.(*syntax.Pattern))
		case "&&", "||":
			left = s.logical(s.asCondition(left), next)
		default:
			left = s.operate(left, next, s.value(next.Y))
		}
		left.node = syntax.Span{Start: x.Start, End: next.Y.Range().End}
	}
	left.code = steps.yielding(left.code)
	return left
}

func (s *scope) logical(left *operand, next syntax.Operation) *operand {
	o := &operand{typ: boolean}
	var right *operand
	if next.Op == "&&" {
		right = s.with(left.whenTrue...).condition(next.Y)
		o.whenTrue = slices.Concat(left.whenTrue, right.whenTrue)
	} else {
		right = s.with(left.whenFalse...).condition(next.Y)
		o.whenFalse = slices.Concat(left.whenFalse, right.whenFalse)
	}
	o.code = binary(operators[next.Op], ir.Boolean, left.code, right.code, 0)
	return o
}

// operate applies an operator that evaluates both its operands.
func (s *scope) operate(left *operand, step syntax.Operation, right *operand) *operand {
	op := operators[step.Op]
	if op == ir.Add && (s.erasure(left.typ) == s.str || s.erasure(right.typ) == s.str) {
		return s.result(step, s.str, s.concat(left, right))
	}
	a, b := s.unboxed(left.typ), s.unboxed(right.typ)
	equality, bitwise := op == ir.Eq || op == ir.Ne, op >= ir.And && op <= ir.Xor
	var t, rightType *typ
	switch {
	case equality && left.typ.form != primitive && right.typ.form != primitive && s.castable(left.typ, right.typ):
		return s.result(step, boolean, binary(op, ir.Ref, left.code, right.code, 0))
	case equality && left.typ.form != primitive && right.typ.form != primitive:
	case equality && (a.form == primitive) != (b.form == primitive):
		return s.compareWithObject(left, step, right)
	case a == boolean && b == boolean && (equality || bitwise):
		t, rightType = boolean, boolean
	case op >= ir.Shl && op <= ir.Ushr:
		if a.isIntegral() && b.isIntegral() {
			t, rightType = promoted(a, a), integer
		}
	case a.isIntegral() && b.isIntegral(), a.isNumeric() && b.isNumeric() && !bitwise:
		t = promoted(a, b)
		rightType = t
	}
	if t == nil {
		s.fail(step, "bad_operands", step.Op, left.typ.String(), right.typ.String())
	}
	code := binary(op, t.kind, s.convert(left, t), s.convert(right, rightType), s.line(step))
	if isComparison(op) {
		t = boolean
	}
	return s.result(step, t, code)
}

// compareWithObject checks == between a primitive and an Object, which javac reads as boxing the primitive.
func (s *scope) compareWithObject(left *operand, step syntax.Operation, right *operand) *operand {
	number, object := &left, &right
	if right.typ.form == primitive {
		number, object = object, number
	}
	box := s.boxed((*number).typ)
	if (*object).typ == nullType || !s.subtype(box, s.erasure((*object).typ)) {
		s.fail(step, "bad_operands", step.Op, left.typ.String(), right.typ.String())
	}
	*number = s.result((*number).node, box, s.convert(*number, box))
	return s.result(step, boolean, binary(operators[step.Op], ir.Ref, left.code, right.code, 0))
}

func (s *scope) concat(left, right *operand) ir.Expr {
	first, second := s.concatPart(left), s.concatPart(right)
	if whole, ok := first.(*ir.Concat); ok {
		whole.Parts = append(whole.Parts, second)
		return whole
	}
	a, aConstant := spelled(first)
	b, bConstant := spelled(second)
	// A limit keeps constants that double each other from filling the memory.
	if aConstant && bConstant && len(a)+len(b) < 1<<16 {
		return s.text(a + b)
	}
	return &ir.Concat{Typed: s.typed(s.str), Parts: []ir.Expr{first, second}}
}

func (s *scope) concatPart(o *operand) ir.Expr {
	switch have := o.code.StaticType(); {
	case o.typ.form == primitive && have.Kind != o.typ.kind:
		return &ir.Convert{Typed: typedAs(o.typ.kind), X: o.code}
	case o.typ.form == primitive || o.typ == s.str:
		return s.exact(o)
	}
	return &ir.Call{Method: s.knownMethod("String", "valueOf(Object)"), Args: []ir.Expr{o.code}}
}
