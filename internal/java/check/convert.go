package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// An operand is a checked expression. Its code may have a wider erased type than typ:
// the cast that erasure needs is added where the value is used, as javac does.
type operand struct {
	node syntax.Node
	typ  *typ
	code ir.Expr
	poly poly // set instead of the two above while the expression waits for its target type

	whenTrue, whenFalse []*local // the bindings of patterns
	local               *local   // if the expression names one
	field               *field   // likewise
	declared            *typ     // the type before capture, if the expression can be assigned
}

// A poly expression takes its type from where it stands. Its parts are checked once, however many targets are tried.
type poly interface {
	// fits tests a target, which may hold unknowns, and bounds them. It leaves aside what enqueue defers.
	fits(target *typ, context context) bool
	// enqueue adds the lambdas and method references within the expression to an agenda.
	enqueue(target *typ, work *agenda)
	// lower yields the code, converted to the target, once the agenda is finished.
	lower(target *typ) ir.Expr
	// alone checks the expression without a target.
	alone() *operand
	// refuse reports why fits is false.
	refuse(target *typ)
	// String describes the expression in a list of argument types.
	String() string
}

// A context says which conversions are allowed.
type context uint8

const (
	strict     context = iota // widening
	loose                     // and boxing
	assignment                // and narrowing of constants
)

var boxNames = [...]string{"Void", "Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"}

func (o *operand) String() string {
	if o.poly != nil {
		return o.poly.String()
	}
	return o.typ.String()
}

func (c *checker) boxed(t *typ) *typ {
	if t.form != primitive {
		return t
	}
	return c.known(boxNames[t.kind]).raw
}

// unboxed returns the primitive type within a box, or else the type itself.
func (c *checker) unboxed(t *typ) *typ {
	if t.form == primitive {
		return t
	}
	for _, bound := range c.classTypes(t) {
		if bound.form == declared && !bound.class.ir.User {
			if kind := slices.Index(boxNames[:], bound.class.ir.SimpleName); kind > 0 {
				return primitives[kind]
			}
		}
	}
	return t
}

// fits reports whether an operand converts to a target, and bounds the unknowns in both.
func (c *checker) fits(o *operand, target *typ, context context) bool {
	if o.poly != nil {
		return o.poly.fits(target.actual(), context)
	}
	if context == assignment && target.actual().form != unknown && narrows(o, c.unboxed(target.actual())) {
		return true
	}
	return c.converts(o.typ, target, context)
}

func (c *checker) converts(from, to *typ, context context) bool {
	from, to = from.actual(), to.actual()
	switch {
	case from.kind == ir.Void || to.kind == ir.Void:
		return false
	case (from.form == primitive) == (to.form == primitive):
		return c.subtype(from, to)
	case context == strict:
		return false
	case from.form == primitive:
		return c.subtype(c.boxed(from), to)
	case from.form != unknown:
		return c.subtype(c.unboxed(from), to)
	}
	// An unknown that has to unbox is the box that its bounds suggest, or else the target's own.
	unboxed := to
	for _, bound := range slices.Concat(from.lower, from.upper) {
		if t := c.unboxed(bound.actual()); bound.isProper() && t.form == primitive {
			unboxed = t
		}
	}
	return c.subtype(unboxed, to) && c.same(from, c.boxed(unboxed))
}

// narrows reports whether an operand is an int constant within the range of a smaller type.
func narrows(o *operand, to *typ) bool {
	constant, ok := o.code.(*ir.Const)
	return ok && o.typ.isNumeric() && o.typ.kind <= ir.Int && to.isNumeric() && to.kind < ir.Int &&
		wrap(constant.Int, to.kind) == constant.Int
}

func enqueue(o *operand, target *typ, work *agenda) {
	if o.poly != nil {
		o.poly.enqueue(target, work)
	}
}

// require is fits for a target that has been chosen.
func (s *scope) require(o *operand, target *typ, work *agenda) {
	if !s.keepIf(func() bool { return s.fits(o, target, assignment) }) {
		s.refuse(o, target)
	}
	enqueue(o, target, work)
}

func (s *scope) refuse(o *operand, target *typ) {
	if o.poly != nil {
		o.poly.refuse(target.actual())
	}
	s.mismatch(o.node, o.typ, target)
}

func (s *scope) mismatch(at syntax.Node, found, wanted *typ) {
	if found.kind == ir.Void {
		s.fail(at, "void_value")
	}
	s.fail(at, "mismatch", found.String(), wanted.String())
}

// assign converts an operand to a proper type, as an assignment does.
func (s *scope) assign(o *operand, target *typ) ir.Expr {
	var work agenda
	s.require(o, target, &work)
	s.finish(&work)
	return s.lower(o, target)
}

// lower converts an operand to a target that it is known to fit.
func (s *scope) lower(o *operand, target *typ) ir.Expr {
	if o.poly != nil {
		return o.poly.lower(target)
	}
	return s.convert(o, s.solve(target))
}

func (s *scope) convert(o *operand, to *typ) ir.Expr {
	switch {
	case to.form == primitive:
		return convertNumber(s.unbox(o), to.kind)
	case o.typ.form != primitive:
		return s.castIfNeeded(o.code, s.erase(to), s.line(o.node))
	}
	kind := o.typ.kind
	if wanted := s.unboxed(to); wanted.form == primitive {
		kind = wanted.kind
	}
	valueOf := s.knownMethod(boxNames[kind], "valueOf("+kind.String()+")")
	return &ir.Call{Method: valueOf, Args: []ir.Expr{convertNumber(o.code, kind)}}
}

// exact returns the code of an operand with the erasure of its type.
func (s *scope) exact(o *operand) ir.Expr { return s.convert(o, o.typ) }

func (s *scope) unbox(o *operand) ir.Expr {
	if o.typ.form == primitive {
		return o.code
	}
	t := s.unboxed(o.typ)
	if t.form != primitive {
		s.fail(o.node, "mismatch", o.typ.String(), "int")
	}
	method := s.knownMethod(boxNames[t.kind], t.String()+"Value()")
	return &ir.Call{Method: method, Args: []ir.Expr{s.convert(o, s.boxed(t))}}
}

func (c *checker) castIfNeeded(code ir.Expr, to ir.Type, line int) ir.Expr {
	if to.Class == nil || c.erasedSubtype(code.StaticType(), to) {
		return code
	}
	return &ir.Cast{Typed: ir.Typed{Type: to}, X: code, Line: line}
}

func typedAs(kind ir.Kind) ir.Typed { return ir.Typed{Type: ir.Type{Kind: kind}} }

func convertNumber(code ir.Expr, to ir.Kind) ir.Expr {
	from := code.StaticType().Kind
	if constant, ok := code.(*ir.Const); ok {
		return convertConstant(constant, to)
	}
	if from == to || to == ir.Int && from < ir.Int {
		return code
	}
	return &ir.Convert{Typed: typedAs(to), X: code}
}

// promoted is the type in which numbers of two types are combined.
func promoted(a, b *typ) *typ { return primitives[max(a.kind, b.kind, ir.Int)] }

func (s *scope) cast(node *syntax.Cast) *operand {
	var parts []*typ
	for _, written := range node.Types {
		parts = append(parts, s.valueType(written, written))
	}
	to := intersect(parts)
	o := s.operand(node.X)
	if _, isFunction := o.poly.(functional); isFunction {
		return s.result(node, to, s.assign(o, to))
	}
	o = s.settled(o)
	from, code := o.typ, o.code
	switch {
	case from.form == primitive && to.form == primitive && from.isNumeric() == to.isNumeric(),
		(from.form == primitive || to.form == primitive) && s.converts(from, to, loose):
		code = s.convert(o, to)
	case from.form == primitive || !s.castable(from, s.boxed(to)):
		s.fail(node, "bad_cast", from.String(), to.String())
	default:
		for _, part := range slices.Backward(parts) {
			code = s.castIfNeeded(code, s.erase(s.boxed(part)), s.line(node))
		}
		if to.form == primitive {
			code = s.unbox(s.result(node, s.boxed(to), code))
		}
	}
	return s.result(node, to, code)
}
