package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A pattern is a checked pattern, or an enum constant as a case label.
type pattern struct {
	typ        *typ
	isRecord   bool
	components []*pattern
	constant   *syntax.Field

	test     ir.Expr // assigns the bindings as it goes
	bindings []*local
}

func both(a, b ir.Expr) ir.Expr {
	if isAlways(a, true) {
		return b
	}
	return binary(ir.AndAlso, ir.Boolean, a, b, 0)
}

// storing is a test that stores a value and passes.
func storing(target, value ir.Expr) ir.Expr {
	return &ir.Let{Stmts: []ir.Stmt{store(ir.At{}, target, value)}, Value: truth(true)}
}

func (s *scope) instanceOf(value *operand, written *syntax.Pattern) *operand {
	if value.typ.form == primitive {
		s.mismatch(value.node, value.typ, s.object)
	}
	steps := s.open()
	if _, plain := value.code.(*ir.Local); !plain && (written.Binding != nil || written.Record) {
		value = s.result(value.node, value.typ, steps.keep(value.code, ir.At{}))
	}
	p := s.match(written, value, false)
	return &operand{typ: boolean, code: steps.yielding(p.test), whenTrue: p.bindings}
}

// match checks a pattern against a value whose code can be repeated.
// Within a record pattern, a type pattern that covers its component matches null too.
func (s *scope) match(written *syntax.Pattern, value *operand, nested bool) *pattern {
	p := &pattern{typ: s.denotable(value.typ), isRecord: written.Record, test: truth(true)}
	if written.Type != nil {
		p.typ = s.valueType(written.Type, written)
	}
	if p.typ != value.typ && (p.typ.form == primitive || value.typ.form == primitive || !s.castable(value.typ, p.typ)) || p.typ.form == primitive && !nested {
		s.fail(written, "bad_cast", value.typ.String(), p.typ.String())
	}
	erased := s.erase(p.typ)
	if written.Record || !nested || !s.erasedSubtype(s.erase(value.typ), erased) {
		if erased.Class == nil {
			s.fail(written, "var_needs_type")
		}
		p.test = &ir.InstanceOf{Typed: typedAs(ir.Boolean), X: value.code, Class: erased.Class}
	}
	matched := s.castIfNeeded(value.code, erased, 0)
	if written.Binding != nil && written.Binding.Name != "_" {
		l := s.declareLocal(written.Binding, p.typ)
		p.test, p.bindings = both(p.test, storing(&ir.Local{Var: l.ir}, matched)), []*local{l}
	}
	if written.Record {
		s.matchComponents(p, written, value.typ, matched)
	}
	return p
}

func (s *scope) matchComponents(p *pattern, written *syntax.Pattern, from *typ, record ir.Expr) {
	defer s.ascend(s.descend(written, len(written.Components)))
	k := p.typ.class
	if k == nil || k.loaded().decl.Kind != syntax.RecordKind || len(k.decl.Components) != len(written.Components) {
		s.fail(written, "bad_record_pattern", p.typ.String())
	}
	if p.typ.isRaw() {
		inferred := s.withUnknowns(substitution{}, k.linked().typeParams).apply(k.thisType)
		s.keepIf(func() bool { return s.subtype(inferred, from) })
		p.typ = s.solve(inferred)
	}
	for i, t := range s.componentTypes(p.typ) {
		accessors := k.ownMethods(k.decl.Components[i].Name)
		accessor := accessors[slices.IndexFunc(accessors, func(m *method) bool { return m.params == nil })]
		kept := s.temporary(accessor.ir.Result)
		component := s.with(p.bindings...).match(written.Components[i], s.result(written, t, kept), true)
		p.test = both(p.test, both(storing(kept, &ir.Call{Method: accessor.ir, Args: []ir.Expr{record}}), component.test))
		p.components, p.bindings = append(p.components, component), append(p.bindings, component.bindings...)
	}
}

func (s *scope) componentTypes(record *typ) (types []*typ) {
	view := s.view(s.capture(record))
	for _, component := range record.class.decl.Components {
		types = append(types, view.apply(record.class.ownField(component.Name).typ))
	}
	return types
}

// maxCoverageSteps bounds a search that can be exponential. Past it, the switch is asked for a default.
const maxCoverageSteps = 20_000

// exhausts reports whether rows of patterns match every combination of values of the types of their columns.
func (s *switcher) exhausts(rows [][]*pattern, columns []*typ) bool {
	if s.coverageSteps++; len(rows) == 0 || len(columns) == 0 || s.coverageSteps > maxCoverageSteps {
		return len(rows) > 0 && len(columns) == 0
	}
	t := s.erasure(columns[0])
	covers := func(p *pattern) bool { return !p.isRecord && p.constant == nil && s.subtype(t, s.erasure(p.typ)) }
	// rest keeps the rows that start with a covering pattern or with one that expand accepts.
	rest := func(types []*typ, expand func(*pattern) bool) bool {
		var kept [][]*pattern
		for _, row := range rows {
			if covers(row[0]) {
				kept = append(kept, append(coverAll(types), row[1:]...))
			} else if expand(row[0]) {
				kept = append(kept, slices.Concat(row[0].components, row[1:]))
			}
		}
		return s.exhausts(kept, slices.Concat(types, columns[1:]))
	}
	switch {
	case all(rows, func(row []*pattern) bool { return covers(row[0]) }) || t.form != declared:
	case t.class.isEnum():
		return all(t.class.constants(), func(constant *syntax.Field) bool {
			return rest(nil, func(p *pattern) bool { return p.constant == constant })
		})
	case t.class.has(syntax.Sealed) && t.class.has(syntax.Abstract):
		return all(s.permitted(t.class), func(k *class) bool {
			return !s.castable(columns[0], k.thisType) || s.exhausts(rows, append([]*typ{k.raw}, columns[1:]...))
		})
	default:
		for _, row := range rows {
			if first := row[0]; first.isRecord && first.typ.class == t.class {
				return rest(s.componentTypes(first.typ), func(p *pattern) bool { return p.isRecord && p.typ.class == t.class })
			}
		}
	}
	return rest(nil, func(*pattern) bool { return false })
}

func coverAll(types []*typ) []*pattern {
	patterns := make([]*pattern, len(types))
	for i, t := range types {
		patterns[i] = &pattern{typ: t}
	}
	return patterns
}

// permitted lists the direct subclasses of a sealed class.
func (c *checker) permitted(sealed *class) (classes []*class) {
	for _, k := range c.namedUserClasses() {
		if slices.ContainsFunc(k.linked().supertypes, func(super *typ) bool { return super.class == sealed }) {
			classes = append(classes, k)
		}
	}
	return classes
}

// namedUserClasses lists the user's top-level classes and then their member classes.
func (c *checker) namedUserClasses() []*class {
	classes := slices.Clone(c.topLevel)
	for i := 0; i < len(classes); i++ {
		for _, decl := range classes[i].decl.Classes {
			classes = append(classes, classes[i].ownMemberClass(decl.Name))
		}
	}
	return classes
}
