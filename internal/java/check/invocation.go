package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// An invocation is a call whose method has been chosen. While its result has unknowns, it is a poly expression.
type invocation struct {
	*scope
	node   syntax.Node
	method *method
	params []*typ
	yields *typ
	args   []*operand
	spread bool
	build  func(args []ir.Expr) ir.Expr

	captured *typ
}

// operand finishes the call, unless it has to wait for a target.
func (v *invocation) operand(node syntax.Node, build func(args []ir.Expr) ir.Expr) *operand {
	v.node, v.build = node, build
	if v.yields.isProper() {
		return v.alone()
	}
	return &operand{node: node, poly: v}
}

func (v *invocation) fits(target *typ, context context) bool {
	if v.captured == nil {
		v.captured = v.yields
		if v.yields.form == declared {
			v.captured = v.capture(v.yields)
		}
	}
	return v.converts(v.captured, target, context)
}

func (v *invocation) enqueue(_ *typ, work *agenda) {
	for i, arg := range v.args {
		enqueue(arg, paramFor(v.params, i, v.spread), work)
	}
}

// code lowers the call once its jobs are done.
func (v *invocation) code() *operand {
	result := v.solve(v.yields)
	args := make([]ir.Expr, len(v.args))
	for i, arg := range v.args {
		args[i] = v.scope.lower(arg, paramFor(v.params, i, v.spread))
	}
	if last := len(v.params) - 1; v.spread {
		rest := &ir.ArrayOf{Typed: v.typed(v.solve(v.params[last])), Elements: slices.Clone(args[last:])}
		args = append(args[:last], rest)
	}
	for i, arg := range args {
		args[i] = v.castIfNeeded(arg, v.method.ir.Params[i], 0)
	}
	return v.result(v.node, result, v.build(args))
}

func (v *invocation) lower(target *typ) ir.Expr { return v.scope.lower(v.code(), target) }

func (v *invocation) alone() *operand {
	var work agenda
	v.enqueue(nil, &work)
	v.finish(&work)
	return v.code()
}

func (v *invocation) refuse(target *typ) { v.mismatch(v.node, v.alone().typ, target) }

func (v *invocation) String() string { return v.yields.String() }

func (s *scope) call(x *syntax.Call) *operand {
	if x.Name.Name == "this" || x.Name.Name == "super" {
		return s.callConstructor(x)
	}
	var object *operand
	var site *typ
	var enclosing *class
	var candidates []candidate
	var args []*operand
	// javac checks arguments before the receiver. That shows only in how anonymous classes are numbered,
	// so otherwise errors are found in reading order.
	if slices.ContainsFunc(x.Args, isAnonymousClass) {
		args = s.operands(x.Args)
	}
	if x.X == nil {
		enclosing, candidates = s.lookUpMethods(x.Name)
	} else {
		if object, site = s.qualifier(x.X); object != nil {
			site = object.typ
		}
		candidates = s.methodsOf(site, x.Name)
	}
	if args == nil {
		args = s.operands(x.Args)
	}
	call := s.choose(overloads{x.Name, s.withTypeArguments(candidates, x.TypeArgs)}, args)
	if enclosing != nil && !call.method.has(syntax.Static) {
		object = s.result(x, enclosing.thisType, s.instance(enclosing, x.Name, call.method.String()))
	}
	return call.on(object, isSuper(x.X), x, x.Name)
}

func isAnonymousClass(x syntax.Expr) bool {
	creation, ok := x.(*syntax.New)
	return ok && creation.Body != nil
}

func isSuper(x syntax.Expr) bool {
	this, ok := x.(*syntax.This)
	return ok && this.Super
}

// methodsOf returns the methods of a type with a name, and refuses the name if there are none.
func (s *scope) methodsOf(site *typ, name syntax.Ident) []candidate {
	candidates := s.candidatesIn(site, name.Name)
	if site.form == array && name.Name == "clone" && candidates != nil {
		public := *candidates[0].method
		public.decl = &syntax.Method{Ident: name, Modifiers: syntax.Modifiers{Modifier: syntax.Public}}
		return []candidate{{method: &public, yields: site}}
	}
	if !slices.ContainsFunc(candidates, func(c candidate) bool { return c.owner.unit.user || s.callable(c) || c.has(syntax.Protected) }) {
		s.unknownMember(site, name)
	}
	return candidates
}

// lookUpMethods finds the methods that a simple name stands for, and the enclosing class that has them.
func (s *scope) lookUpMethods(name syntax.Ident) (*class, []candidate) {
	var tooNew []candidate
	for k := s.class; k != nil; k = k.outer {
		candidates := s.candidatesIn(k.thisType, name.Name)
		if slices.ContainsFunc(candidates, s.isOffered) {
			return k, candidates
		}
		tooNew = append(tooNew, candidates...)
	}
	found := s.importedMethods(s.staticImports(name.Name, name), name.Name)
	if found == nil {
		found = s.importedMethods(s.forgottenImports(), name.Name)
	}
	if found = append(found, tooNew...); found == nil {
		s.failWithHint(name, "unknown_method", name.Name, s.namesInScope(), name.Name)
	}
	return nil, found
}

func (s *scope) importedMethods(classes []*class, name string) (found []candidate) {
	for _, k := range classes {
		for _, c := range s.candidatesIn(k.raw, name) {
			if c.has(syntax.Static) && s.callable(c) && !hasErasure(found, c.method) {
				found = append(found, c)
			}
		}
	}
	return found
}

// on completes the call of a method on an object, which is nil if only a class was named.
func (v *invocation) on(object *operand, super bool, node syntax.Node, name syntax.Ident) *operand {
	m := v.method
	static := m.has(syntax.Static)
	switch {
	case object == nil && !static:
		v.fail(name, "static_context", m.String())
	case super && m.has(syntax.Abstract):
		v.fail(name, "abstract_super", m.String())
	case !static && !super && m.has(syntax.Protected) && !m.owner.unit.user && !v.isOwnKind(object.typ):
		v.fail(name, "inaccessible", m.String(), m.owner.name())
	case m.owner == v.object.class && name.Name == "getClass":
		v.yields = v.known("Class").with([]*typ{{form: wildcard, kind: ir.Ref, upper: []*typ{v.erasure(object.typ)}}})
	}
	return v.operand(node, func(args []ir.Expr) ir.Expr {
		call := &ir.Call{Method: m.ir, Args: args, Line: v.line(name)}
		if static && object != nil {
			return after(object, call)
		}
		if !static {
			receiver := v.castIfNeeded(v.exact(object), v.erase(m.owner.raw), call.Line)
			call.Args = slices.Insert(args, 0, receiver)
			call.Virtual = !super && isVirtual(m.ir)
		}
		return call
	})
}

// isOwnKind reports whether this code may call the library's protected methods on a type.
func (s *scope) isOwnKind(t *typ) bool {
	for k := s.class; k != nil; k = k.outer {
		if !k.unit.user || s.asSuper(t, k) != nil {
			return true
		}
	}
	return false
}

func isVirtual(m *ir.Method) bool {
	return !m.Flags.Has(ir.Private|ir.Final|ir.Static) && !m.Owner.Definition.(*class).has(syntax.Final)
}

// callKnown calls a library method that lowering relies on.
func (c *checker) callKnown(class, signature string, args ...ir.Expr) *ir.Call {
	m := c.knownMethod(class, signature)
	return &ir.Call{Method: m, Args: args, Virtual: isVirtual(m)}
}

// nonNull yields a value, or throws NullPointerException.
func (c *checker) nonNull(code ir.Expr) ir.Expr {
	return c.castIfNeeded(c.callKnown("Objects", "requireNonNull(Object)", code), code.StaticType(), 0)
}
