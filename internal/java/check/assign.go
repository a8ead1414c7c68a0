package check

import (
	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// target checks what an assignment writes to.
func (s *scope) target(x syntax.Expr) *operand {
	o := s.operand(x)
	if o.declared == nil {
		s.fail(x, "not_assignable")
	}
	if l := o.local; l != nil {
		if l.final && (l.given || l.constant != nil || l.owner != s.function) {
			s.fail(x, "assigns_final", l.name)
		}
		if l.owner != s.function {
			s.fail(x, "not_effectively_final", l.name)
		}
		l.reassigned = l.reassigned || l.given
	}
	if _, followed := s.uses[o.code]; o.field != nil && o.field.final && !followed {
		s.fail(x, "assigns_final", o.field.name)
	}
	return o
}

// place returns the variable that a target stands for. It may come after the object that names a static field.
func (s *scope) place(target *operand) ir.Expr {
	if let, ok := target.code.(*ir.Let); ok {
		s.emit(let.Stmts...)
		return let.Value
	}
	return target.code
}

// stablePlace is place for a variable that is both read and written: its operands are evaluated once.
func (s *scope) stablePlace(target *operand) ir.Expr {
	place := s.place(target)
	switch place := place.(type) {
	case *ir.Get:
		if place.Object != nil && !isPlain(place.Object) {
			place.Object = s.keep(place.Object, ir.At{})
		}
	case *ir.Index:
		if !isPlain(place.Array) || !isPlain(place.Index) {
			place.Array = s.keep(place.Array, ir.At{})
			place.Index = s.keep(place.Index, ir.At{})
		}
	}
	return place
}

func isPlain(code ir.Expr) bool {
	switch code.(type) {
	case *ir.Local, *ir.Const:
		return true
	}
	return false
}

func (s *scope) assignment(x *syntax.Assign) *operand {
	steps := s.open()
	if x.Op == "" {
		s.assigning = x.Target
		target := s.target(x.Target)
		s.assigning = nil
		code := &ir.Assign{Target: steps.place(target), Value: s.assign(s.operand(x.Value), target.declared)}
		return s.result(x, target.declared, steps.yielding(code))
	}
	target := s.target(x.Target)
	target.code = steps.stablePlace(target)
	value := s.combine(target, syntax.Operation{Span: x.Span, Op: x.Op}, s.value(x.Value), target.typ)
	return s.result(x, target.declared, steps.yielding(&ir.Assign{Target: target.code, Value: value}))
}

// combine applies an operator to the old value of a variable and converts the result back to its type,
// by way of narrowTo if that is primitive.
func (s *scope) combine(old *operand, step syntax.Operation, value *operand, narrowTo *typ) ir.Expr {
	result := s.operate(old, step, value)
	if narrowTo.form == primitive && result.typ.form == primitive {
		result = s.result(step, narrowTo, convertNumber(result.code, narrowTo.kind))
	}
	return s.assign(result, old.typ)
}

// increment checks ++ and --. The old value is kept only if it is wanted.
func (s *scope) increment(x *syntax.Unary, wantOld bool) *operand {
	steps := s.open()
	target := s.target(x.X)
	if !s.unboxed(target.typ).isNumeric() {
		s.fail(x, "bad_operand", x.Op, target.typ.String())
	}
	place := steps.stablePlace(target)
	if target.code = place; wantOld {
		target.code = steps.keep(place, ir.At{})
	}
	one := s.result(x, integer, intConstant(ir.Int, 1))
	var code ir.Expr = &ir.Assign{Target: place, Value: s.combine(target, syntax.Operation{Span: x.Span, Op: x.Op[:1]}, one, s.unboxed(target.typ))}
	if wantOld {
		steps.emit(&ir.Eval{X: code})
		code = target.code
	}
	return s.result(x, target.declared, steps.yielding(code))
}
