package check

import (
	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// operand checks an expression as far as it can be without a target type.
func (s *scope) operand(x syntax.Expr) *operand {
	defer s.ascend(s.descend(x, 1))
	switch x := x.(type) {
	case *syntax.Literal:
		return s.literal(x)
	case *syntax.Paren:
		return s.operand(x.X)
	case *syntax.Ident:
		return s.name(x)
	case *syntax.Select:
		return s.selection(x)
	case *syntax.This:
		return s.self(x)
	case *syntax.ClassLiteral:
		t := s.resolve(x.Type)
		return s.result(x, s.known("Class").with([]*typ{s.boxed(s.erasure(t))}), s.classOf(t))
	case *syntax.Index:
		return s.index(x)
	case *syntax.Call:
		return s.call(x)
	case *syntax.New:
		return s.creation(x)
	case *syntax.NewArray:
		return s.newArray(x)
	case *syntax.Unary:
		return s.unary(x)
	case *syntax.Binary:
		return s.chain(x)
	case *syntax.Assign:
		return s.assignment(x)
	case *syntax.Cast:
		return s.cast(x)
	case *syntax.Conditional:
		return s.conditional(x)
	case *syntax.Switch:
		return s.switchExpression(x)
	case *syntax.Lambda:
		return s.newLambda(x)
	case *syntax.MethodRef:
		return s.newMethodRef(x)
	}
	s.fail(x, "not_a_value")
	return nil
}

// alone finishes an operand that has no target. It may be void.
func alone(o *operand) *operand {
	if o.poly != nil {
		return o.poly.alone()
	}
	return o
}

// settled finishes an operand that has no target and must have a value.
func (s *scope) settled(o *operand) *operand {
	if o = alone(o); o.typ.kind == ir.Void {
		s.fail(o.node, "void_value")
	}
	return o
}

func (s *scope) value(x syntax.Expr) *operand { return s.settled(s.operand(x)) }

func (s *scope) operands(xs []syntax.Expr) []*operand {
	operands := make([]*operand, len(xs))
	for i, x := range xs {
		operands[i] = s.operand(x)
	}
	return operands
}

// condition checks a boolean expression, and unboxes it.
func (s *scope) condition(x syntax.Expr) *operand { return s.asCondition(s.operand(x)) }

func (s *scope) asCondition(o *operand) *operand {
	return &operand{node: o.node, typ: boolean, code: s.assign(o, boolean), whenTrue: o.whenTrue, whenFalse: o.whenFalse}
}

func (c *checker) result(node syntax.Node, t *typ, code ir.Expr) *operand {
	return &operand{node: node, typ: c.capture(t), code: code}
}

func (c *checker) classOf(t *typ) ir.Expr {
	return &ir.ClassOf{Typed: c.typed(c.known("Class").raw), Of: c.erase(t)}
}

var literalKinds = [...]ir.Kind{
	syntax.BooleanLiteral: ir.Boolean, syntax.CharLiteral: ir.Char, syntax.IntLiteral: ir.Int,
	syntax.LongLiteral: ir.Long, syntax.FloatLiteral: ir.Float, syntax.DoubleLiteral: ir.Double,
}

func (s *scope) literal(x *syntax.Literal) *operand {
	switch x.Kind {
	case syntax.NullLiteral:
		return s.result(x, nullType, nullConstant())
	case syntax.StringLiteral:
		return s.result(x, s.str, s.text(x.Text))
	}
	kind := literalKinds[x.Kind]
	return s.result(x, primitives[kind], &ir.Const{Typed: typedAs(kind), Int: x.Int, Float: x.Float})
}

// self checks this, super, Outer.this, Outer.super and Interface.super.
func (s *scope) self(x *syntax.This) *operand {
	k := s.class
	if x.Qualifier != nil {
		named := s.resolve(x.Qualifier)
		for _, super := range k.linked().supertypes {
			if x.Super && super.class == named.class && named.class.isInterface() {
				return s.result(x, super, s.instance(k, x, "super"))
			}
		}
		for k != nil && k != named.class {
			k = k.outer
		}
		if k == nil {
			s.fail(x.Qualifier, "not_enclosing", named.String())
		}
	}
	if x.Super {
		return s.result(x, k.superclass(), s.instance(k, x, "super"))
	}
	return s.result(x, k.thisType, s.instance(k, x, "this"))
}

func (s *scope) index(x *syntax.Index) *operand {
	array := s.value(x.X)
	element := s.elementOf(array.typ)
	if element == nil {
		s.fail(x.X, "not_an_array", array.typ.String())
	}
	code := &ir.Index{Typed: s.typed(element), Array: s.convert(array, arrayOf(element)), Index: s.assign(s.operand(x.Index), integer), Line: s.line(x)}
	o := s.result(x, element, code)
	o.declared = element
	return o
}

func (s *scope) newArray(x *syntax.NewArray) *operand {
	t := s.resolve(x.Type)
	element := t
	for element.form == array {
		element = element.element
	}
	if element.form == typeVariable || !all(element.ownArgs(), (*typ).isWildcard) {
		s.fail(x, "generic_array", element.String())
	}
	if x.Init != nil {
		return s.result(x, t, s.initializer(x.Init, t))
	}
	code := &ir.NewArray{Typed: s.typed(t), Line: s.line(x)}
	for _, length := range x.Lengths {
		code.Lengths = append(code.Lengths, s.assign(s.operand(length), integer))
	}
	return s.result(x, t, code)
}

// initializer checks what initialises a variable: an expression, or elements in braces.
func (s *scope) initializer(x syntax.Expr, t *typ) ir.Expr {
	braces, ok := x.(*syntax.ArrayInit)
	if !ok {
		return s.assign(s.operand(x), t)
	}
	if t.form != array {
		s.fail(x, "not_an_array", t.String())
	}
	code := &ir.ArrayOf{Typed: s.typed(t)}
	for _, element := range braces.Elements {
		code.Elements = append(code.Elements, s.initializer(element, t.element))
	}
	return code
}
