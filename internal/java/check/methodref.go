package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A methodRef becomes a hidden lambda that makes the call. It is exact if it can name only one method.
type methodRef struct {
	site       *scope
	node       *syntax.MethodRef
	receiver   *operand // nil if a type stands before "::"
	typ        *typ
	candidates []candidate

	inner  *scope
	params []*local
	bound  *local // holds the receiver
	call   *operand
}

func (s *scope) newMethodRef(x *syntax.MethodRef) *operand {
	r := &methodRef{site: s, node: x}
	if r.receiver, r.typ = s.qualifier(x.X); r.receiver != nil {
		r.typ = r.receiver.typ
	}
	switch {
	case !r.creates():
		r.candidates = s.methodsOf(r.typ, x.Name)
	case r.receiver == nil && r.typ.form == array:
	case r.receiver != nil || r.typ.form != declared || r.typ.class.has(syntax.Abstract) || r.typ.class.isEnum():
		s.fail(x, "cannot_instantiate", r.typ.String())
	default:
		r.candidates = s.constructorsOf(r.typ, r.typ.isRaw(), nil)
	}
	r.candidates = s.withTypeArguments(r.candidates, x.TypeArgs)
	return &operand{node: x, poly: r}
}

func (r *methodRef) creates() bool { return r.node.Name.Name == "new" }

func (r *methodRef) offered() []candidate {
	return slices.DeleteFunc(slices.Clone(r.candidates), func(c candidate) bool { return !r.site.isOffered(c) })
}

// takesReceiver reports whether the first parameter would be the receiver of a method.
func (r *methodRef) takesReceiver(c candidate) bool {
	return r.receiver == nil && !r.creates() && !c.has(syntax.Static)
}

// exact returns the one method, if there is only one and nothing about it has to be inferred.
func (r *methodRef) exact() (candidate, bool) {
	if offered := r.offered(); len(offered) == 1 && !offered[0].isVarargs() && len(offered[0].inferred) == 0 {
		return offered[0], true
	}
	return candidate{}, false
}

func (r *methodRef) fits(target *typ, _ context) bool {
	s := r.site
	if target.form == unknown {
		return true
	}
	wanted := s.functionType(target)
	if wanted == nil {
		return false
	}
	if r.candidates == nil {
		return len(wanted.params) == 1 && (wanted.result.kind == ir.Void || s.subtype(r.typ, wanted.result))
	}
	hasArity := func(c candidate) bool {
		count := len(wanted.params)
		if r.takesReceiver(c) {
			count--
		}
		return count >= 0 && c.takes(count, c.isVarargs())
	}
	c, exact := r.exact()
	if !exact {
		return slices.ContainsFunc(r.offered(), hasArity)
	}
	if !hasArity(c) {
		return false
	}
	params := wanted.params
	if r.takesReceiver(c) {
		if !s.subtype(params[0], r.typ) {
			return false
		}
		params = params[1:]
	}
	if c.view.erases != nil || r.node.Name.Name == "getClass" {
		return true // the types depend on the receiver, which check will know
	}
	return slices.EqualFunc(params, c.view.applyAll(c.params), func(given, declared *typ) bool { return s.converts(given, declared, loose) }) &&
		(wanted.result.kind == ir.Void || r.resultFits(c.view.apply(c.yields), wanted.result))
}

// resultFits leaves a result with wildcards to check, which captures them once.
func (r *methodRef) resultFits(result, wanted *typ) bool {
	return slices.ContainsFunc(result.args, (*typ).isWildcard) || r.site.converts(result, wanted, loose)
}

func (r *methodRef) enqueue(target *typ, work *agenda) {
	work.jobs = append(work.jobs, job{r, target})
}

func (r *methodRef) needsParams() bool { return true }

func (r *methodRef) results() (allPrimitive, allReference, explicit bool) {
	c, exact := r.exact()
	returnsPrimitive := exact && c.yields.form == primitive
	return returnsPrimitive, !returnsPrimitive, exact
}

func (r *methodRef) check(target *typ, work *agenda) {
	wanted := r.site.functionType(target)
	if wanted == nil {
		r.site.fail(r.node, "not_functional", target.String())
	}
	s := r.site.closureScope(nil)
	r.inner = s
	var args []*operand
	for _, t := range s.solveAll(wanted.params) {
		param := s.newLocal(&syntax.Variable{}, t)
		r.params, args = append(r.params, param), append(args, s.localOperand(param, r.node))
	}
	if r.call = r.invoke(args); wanted.result.kind != ir.Void {
		s.require(r.call, wanted.result, work)
	}
}

func (r *methodRef) invoke(args []*operand) *operand {
	s, name := r.inner, r.node.Name
	switch {
	case r.candidates == nil:
		if len(args) != 1 {
			s.fail(r.node, "lambda_parameters", r.String(), "int")
		}
		return s.result(r.node, r.typ, &ir.NewArray{Typed: s.typed(r.typ), Lengths: []ir.Expr{s.assign(args[0], integer)}})
	case r.creates():
		call := s.choose(overloads{name, r.candidates}, args)
		return call.operand(r.node, func(args []ir.Expr) ir.Expr { return s.construct(call.method, args, nil, r.node) })
	case r.receiver != nil:
		r.bound = r.site.newLocal(&syntax.Variable{}, r.typ)
		return s.choose(overloads{name, r.candidates}, args).on(s.localOperand(r.bound, r.node), isSuper(r.node.X), r.node, name)
	}
	static, _ := s.applicable(r.candidates, args, s.isOffered)
	isStatic := len(static) == 1 && static[0].has(syntax.Static)
	if len(args) > 0 && s.wouldPass(func() bool { return s.subtype(args[0].typ, r.typ) }) {
		candidates := r.candidates
		if r.typ.form == declared && r.typ.isRaw() {
			candidates = s.withTypeArguments(s.methodsOf(s.asSuper(args[0].typ, r.typ.class), name), r.node.TypeArgs)
		}
		unbound, _ := s.applicable(candidates, args[1:], s.isOffered)
		if isStatic && len(unbound) == 1 && !unbound[0].has(syntax.Static) {
			s.fail(name, "ambiguous", static[0].String(), unbound[0].String())
		}
		if !isStatic {
			return s.choose(overloads{name, candidates}, args[1:]).on(args[0], false, r.node, name)
		}
	}
	return s.choose(overloads{name, r.candidates}, args).on(nil, false, r.node, name)
}

func (r *methodRef) lower(target *typ) ir.Expr {
	s := r.inner
	target = s.solve(target)
	s.returnOperand(r.call, s.functionType(target).result)
	code := s.closure(r.node, target, r.params, ir.Hidden)
	if r.bound != nil {
		code.Presets[0].Value = r.site.exact(r.receiver)
		if _, isThis := r.node.X.(*syntax.This); !isThis {
			code.Presets[0].Value = s.nonNull(code.Presets[0].Value)
		}
	}
	return code
}

func (r *methodRef) alone() *operand {
	r.site.fail(r.node, "lambda_needs_target")
	return nil
}

func (r *methodRef) refuse(target *typ) {
	r.check(target, &agenda{})
	r.site.fail(r.node, "mismatch", r.String(), target.String())
}

func (r *methodRef) String() string { return r.typ.String() + "::" + r.node.Name.Name }
