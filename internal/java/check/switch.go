package check

import (
	"slices"
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A switchChoice collects what a switch expression yields.
type switchChoice struct {
	choice
	stores []*ir.Assign // one for each result
}

// A switcher checks the labels of one switch. Labels that are all ints or all enum constants become the keys
// of an ir.Switch. Any others become a row of tests that picks the number of a case.
type switcher struct {
	*scope
	selector *operand
	enum     *class
	byKey    bool
	tests    []ir.Stmt
	picked   *ir.Local
	found    *ir.Labeled

	seen          map[string]bool
	patterns      [][]*pattern // the unguarded ones, and enum constants, as rows of one column
	coverageSteps int
	hasDefault    bool
	hasNull       bool
	isModern      bool // it uses patterns or null, and so has to be exhaustive
}

func (s *scope) switchStatement(stmt *syntax.Switch) {
	inner := s.open()
	inner.switchBlock(stmt, &jumpTarget{stmt: stmt})
	s.emit(inner.block)
}

func (s *scope) switchExpression(x *syntax.Switch) *operand {
	inner, c := s.open(), &switchChoice{choice: choice{scope: s, node: x}}
	value := inner.temporary(ir.Type{})
	wasAlive := s.alive
	inner.switchBlock(x, &jumpTarget{stmt: x, choice: c})
	if s.alive = wasAlive; c.results == nil {
		s.fail(x, "switch_without_value")
	}
	c.build = func(t ir.Typed, results []ir.Expr) ir.Expr {
		value.Var.Type = t.Type
		for i, store := range c.stores {
			store.Target, store.Value = value, results[i]
		}
		return inner.yielding(value)
	}
	return &operand{node: x, poly: &c.choice}
}

func (s *scope) yield(stmt *syntax.Exit) {
	for target := range s.jumpTargets() {
		if c := target.choice; c != nil {
			o, store := s.operand(stmt.Value), &ir.Assign{}
			c.results, c.stores = append(c.results, o), append(c.stores, store)
			s.emit(&ir.Eval{At: s.at(stmt), X: store}, leave(&target.end, ir.At{}))
			return
		}
	}
	s.fail(stmt, "misplaced_jump", "yield")
}

func (s *scope) switchBlock(stmt *syntax.Switch, target *jumpTarget) {
	w := s.newSwitcher(stmt)
	code := &ir.Switch{At: s.at(stmt)}
	body := s.within(target)
	s.alive = false
	for i, c := range stmt.Cases {
		entry := ir.Case{Default: c.Default}
		fallsIn := s.alive
		bindings := w.labels(c, i, &entry)
		if fallsIn && bindings != nil && len(stmt.Cases[i-1].Body) > 0 {
			s.fail(c, "falls_into_pattern")
		}
		s.alive = true
		group := body.with(bindings...).open()
		end := group.statements(c.Body)
		if s.alive && target.choice != nil && (c.Arrow || i == len(stmt.Cases)-1) {
			s.fail(c, "switch_without_value")
		}
		if s.alive && c.Arrow {
			group.emit(leave(&target.end, ir.At{}))
			s.alive = false
		}
		if !c.Arrow {
			body = body.with(end.declaredSince(group)...)
			s.block.Vars, group.block.Vars = append(s.block.Vars, group.block.Vars...), nil
		}
		entry.Body = group.block
		code.Cases = append(code.Cases, entry)
	}
	if !w.hasDefault && (w.isModern || target.choice != nil) {
		if !w.exhausts(w.patterns, []*typ{w.selector.typ}) {
			s.fail(stmt, "not_exhaustive")
		}
		code.Cases = slices.Insert(code.Cases, 0, ir.Case{Default: true, Body: s.noMatch()})
	} else if !w.hasDefault {
		s.alive = true
	}
	code.Value = w.key(code.At)
	s.emit(s.landing(target.end, code))
}

// declaredSince lists the variables between an enclosing scope and this one.
func (s *scope) declaredSince(outer *scope) (locals []*local) {
	for ; s != outer; s = s.parent {
		if s.local != nil && !s.local.given {
			locals = append(locals, s.local)
		}
	}
	return locals
}

func (s *scope) noMatch() ir.Stmt {
	constructor := s.knownMethod("MatchException", syntax.Constructor+"(String,Throwable)")
	t := ir.Typed{Type: ir.Type{Kind: ir.Ref, Class: constructor.Owner}}
	return &ir.Throw{Value: &ir.New{Typed: t, Constructor: constructor, Args: []ir.Expr{nullConstant(), nullConstant()}}}
}

func isNullLabel(label syntax.Expr) bool {
	literal, ok := label.(*syntax.Literal)
	return ok && literal.Kind == syntax.NullLiteral
}

func (s *scope) newSwitcher(stmt *syntax.Switch) *switcher {
	w := &switcher{scope: s, selector: s.value(stmt.Value), seen: map[string]bool{}}
	t := w.selector.typ
	if erased := s.erasure(t); erased.form == declared && erased.class.isEnum() {
		w.enum = erased.class
	}
	small := s.unboxed(t).isIntegral() && s.unboxed(t).kind <= ir.Int
	if t.form == primitive && !small || t == nullType {
		s.fail(stmt.Value, "bad_selector", t.String())
	}
	w.isModern = !small && w.enum == nil && t != s.str
	for _, c := range stmt.Cases {
		for _, label := range c.Labels {
			_, isPattern := label.(*syntax.Pattern)
			w.hasNull = w.hasNull || isNullLabel(label)
			w.isModern = w.isModern || isPattern || w.hasNull
		}
	}
	if w.byKey = !w.isModern && t != s.str; !w.byKey {
		code := s.exact(w.selector)
		if !w.hasNull && t.form != primitive {
			code = s.nonNull(code)
		}
		w.selector = s.result(stmt.Value, t, s.keep(code, s.at(stmt)))
		w.picked = s.keep(intConstant(ir.Int, -1), ir.At{})
	}
	return w
}

// key returns the int that the ir.Switch jumps on, after the tests that compute it.
func (w *switcher) key(at ir.At) ir.Expr {
	switch {
	case !w.byKey:
		if w.found != nil {
			w.found.Body = &ir.Block{At: at, Stmts: w.tests}
			w.emit(w.found)
		}
		return w.picked
	case w.enum != nil:
		return &ir.Get{Object: w.exact(w.selector), Field: w.knownField("Enum", "ordinal")}
	}
	return w.unbox(w.selector)
}

// labels checks the labels of the case with a number, and returns the variables that they bind.
func (w *switcher) labels(c *syntax.Case, number int, entry *ir.Case) (bindings []*local) {
	if c.Default {
		w.once("default", c)
		w.hasDefault = true
	}
	for _, label := range c.Labels {
		var test ir.Expr
		if written, ok := label.(*syntax.Pattern); ok {
			test, bindings = w.patternLabel(written, c.Guard)
			if bindings != nil && len(c.Labels) > 1 {
				w.fail(label, "falls_into_pattern")
			}
		} else if c.Guard != nil {
			w.fail(c.Guard, "unexpected", "when")
		} else if key, equals := w.constantLabel(label); w.byKey {
			entry.Keys = append(entry.Keys, key)
			continue
		} else {
			test = equals
		}
		entry.Keys = []int32{int32(number)}
		pick := &ir.Block{Stmts: []ir.Stmt{store(ir.At{}, w.picked, intConstant(ir.Int, int64(number))), leave(&w.found, ir.At{})}}
		w.tests = append(w.tests, &ir.If{Cond: test, Then: pick})
	}
	return bindings
}

func (w *switcher) once(label string, at syntax.Node) {
	if w.seen[label] {
		w.fail(at, "duplicate_case")
	}
	w.seen[label] = true
}

func (w *switcher) patternLabel(written *syntax.Pattern, guard syntax.Expr) (ir.Expr, []*local) {
	p := w.match(written, w.selector, false)
	for _, earlier := range w.patterns {
		if e := earlier[0]; !e.isRecord && e.constant == nil && w.subtype(w.erasure(p.typ), w.erasure(e.typ)) {
			w.fail(written, "duplicate_case")
		}
	}
	if guard == nil {
		w.patterns = append(w.patterns, []*pattern{p})
		return p.test, p.bindings
	}
	cond := w.with(p.bindings...).condition(guard)
	return both(p.test, cond.code), slices.Concat(p.bindings, cond.whenTrue)
}

// constantLabel returns the key of a label, and the test for it if the switch has no keys.
func (w *switcher) constantLabel(label syntax.Expr) (key int32, test ir.Expr) {
	if isNullLabel(label) {
		w.once("null", label)
		w.assign(w.operand(label), w.selector.typ)
		return 0, isNull(w.selector.code)
	}
	var o *operand
	if name, simple := label.(*syntax.Ident); simple && w.enum != nil {
		f := w.enum.ownField(name.Name)
		if f == nil {
			w.unknownMember(w.enum.raw, *name)
		}
		o = w.fieldOperand(nil, f, label, *name)
	} else {
		o = w.value(label)
	}
	if f := o.field; f != nil && f.decl.EnumConstant {
		w.once(f.owner.ir.Name+"."+f.name, label)
		w.patterns = append(w.patterns, []*pattern{{typ: f.typ, constant: f.decl}})
		return int32(f.decl.Ordinal), binary(ir.Eq, ir.Ref, w.selector.code, w.assign(o, w.erasure(w.selector.typ)), 0)
	}
	t := w.unboxed(w.selector.typ)
	if t != w.str && (!t.isIntegral() || t.kind > ir.Int) {
		w.mismatch(label, o.typ, w.selector.typ)
	}
	switch constant := asConstant(w.assign(o, t)).(type) {
	case *ir.Text:
		w.once(`"`+constant.Value, label)
		return 0, w.callKnown("String", "equals(Object)", constant, w.selector.code)
	case *ir.Const:
		w.once(strconv.FormatInt(constant.Int, 10), label)
		if test = binary(ir.Eq, ir.Int, w.unbox(w.selector), constant, 0); w.hasNull {
			test = both(not(isNull(w.selector.code)), test)
		}
		return int32(constant.Int), test
	}
	w.fail(label, "not_constant")
	return 0, nil
}

// constants lists the constants of an enum.
func (k *class) constants() (constants []*syntax.Field) {
	for _, decl := range k.loaded().decl.Fields {
		if decl.EnumConstant {
			constants = append(constants, decl)
		}
	}
	return constants
}
