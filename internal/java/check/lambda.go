package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A signature is what a functional interface asks of a lambda.
type signature struct {
	target *typ // the interface, without wildcards
	params []*typ
	result *typ
}

// functionType returns nil if a type is not a functional interface.
func (c *checker) functionType(t *typ) *signature {
	t = t.actual()
	if t.form == intersection {
		for _, part := range t.upper {
			if found := c.functionType(part); found != nil {
				return found
			}
		}
	}
	if t.form != declared || t.class.functionalMethod() == nil {
		return nil
	}
	if slices.ContainsFunc(t.args, (*typ).isWildcard) {
		args := slices.Clone(t.args)
		for i, arg := range args {
			if param := t.class.typeParams[i]; arg.isWildcard() {
				args[i] = slices.Concat(arg.lower, arg.upper, []*typ{c.erasure(param)})[0]
			}
		}
		t = t.class.with(args)
	}
	m := t.class.functionalMethod()
	view := c.viewOf(t, m.owner)
	return &signature{t, view.applyAll(m.params), view.apply(m.result)}
}

// A lambda's body is checked once: at once if its parameters have types, and otherwise when inference has found them.
// What it returns stays open, as operands, until the target is known.
type lambda struct {
	site *scope
	node *syntax.Lambda

	inner     *scope // nil until the body is checked
	params    []*local
	returns   []*operand
	exits     []*ir.Return // one for each of returns, if the body is a block
	completes bool
	explicit  bool
}

func (s *scope) newLambda(x *syntax.Lambda) *operand {
	l := &lambda{site: s, node: x, explicit: all(x.Params, func(param *syntax.Variable) bool { return param.Type != nil })}
	for _, param := range x.Params {
		if !l.explicit && param.Type != nil {
			s.fail(param.Type, "unexpected", param.Type.Name)
		}
	}
	if x.ReturnsValue && x.ReturnsVoid {
		s.fail(x, "mixed_returns")
	}
	if l.explicit {
		var params []*typ
		for _, param := range x.Params {
			params = append(params, s.valueType(param.Type, param))
		}
		l.checkBody(params)
	}
	return &operand{node: x, poly: l}
}

// closureScope returns the scope for the body of a lambda or method reference.
func (s *scope) closureScope(l *lambda) *scope {
	label := s.label
	if s.enclosing != nil && s.JDK == 8 {
		label = "null" // as in the stack traces of that JDK
	}
	return s.in(&function{label: label, this: s.this, lambda: l, enclosing: s.function})
}

func (l *lambda) checkBody(params []*typ) {
	s := l.site.closureScope(l)
	for i, decl := range l.node.Params {
		l.params = append(l.params, s.newLocal(decl, params[i]))
		s = s.with(l.params[i])
	}
	l.inner = s
	if block, ok := l.node.Body.(*syntax.Block); ok {
		s.statements(block.Stmts)
		l.completes = s.alive
	} else {
		l.returns = []*operand{s.operand(l.node.Body)}
	}
}

func (l *lambda) hasBlock() bool {
	_, ok := l.node.Body.(*syntax.Block)
	return ok
}

// hasShape tests what can be seen without types: the count of parameters, and whether a value is returned.
func (l *lambda) hasShape(wanted *signature) bool {
	switch void := wanted.result.kind == ir.Void; {
	case len(wanted.params) != len(l.node.Params):
		return false
	case !l.hasBlock():
		return !void || syntax.IsStatement(l.node.Body)
	case void:
		return !l.node.ReturnsValue
	case l.inner != nil:
		return !l.node.ReturnsVoid && !l.completes
	}
	return l.node.ReturnsValue || !l.node.ReturnsVoid && endsAbruptly(l.node.Body)
}

// endsAbruptly guesses, before a body has types, that it never reaches its end.
func endsAbruptly(stmt syntax.Stmt) bool {
	switch stmt := stmt.(type) {
	case *syntax.Block:
		return len(stmt.Stmts) > 0 && endsAbruptly(stmt.Stmts[len(stmt.Stmts)-1])
	case *syntax.Try:
		return endsAbruptly(stmt.Body) && all(stmt.Catches, func(c *syntax.CatchClause) bool { return endsAbruptly(c.Body) })
	case *syntax.If:
		return endsAbruptly(stmt.Else) && all(stmt.Arms, func(arm syntax.Arm) bool { return endsAbruptly(arm.Then) })
	case *syntax.Sync:
		return endsAbruptly(stmt.Body)
	case *syntax.Loop:
		_, literal := stmt.Cond.(*syntax.Literal)
		return literal || stmt.Cond == nil
	case *syntax.Exit:
		return true
	}
	return false
}

// signatureFor returns the function type of a target. Declared parameter types choose what its wildcards stand for.
func (l *lambda) signatureFor(target *typ) *signature {
	c := l.site.checker
	wanted := c.functionType(target)
	if wanted == nil || !l.explicit || len(wanted.params) != len(l.params) || target.actual().args == nil {
		return wanted
	}
	k, args := wanted.target.class, slices.Clone(wanted.target.args)
	for i, declared := range c.functionType(k.thisType).params {
		if j := slices.Index(k.typeParams, declared); j >= 0 && target.actual().args[j].isWildcard() {
			args[j] = l.params[i].typ
		}
	}
	return c.functionType(k.with(args))
}

func (l *lambda) fitsParams(wanted *signature, target *typ) bool {
	c := l.site.checker
	return !l.explicit || slices.EqualFunc(l.params, wanted.params, func(l *local, t *typ) bool { return c.same(l.typ, t) }) &&
		(target.form == intersection || c.subtype(wanted.target, target))
}

func (l *lambda) fits(target *typ, _ context) bool {
	if target.form == unknown {
		return true
	}
	wanted := l.signatureFor(target)
	if wanted == nil || !l.hasShape(wanted) || !l.fitsParams(wanted, target) {
		return false
	}
	return !l.explicit || wanted.result.kind == ir.Void || all(l.returns, func(o *operand) bool { return l.inner.fits(o, wanted.result, assignment) })
}

func (l *lambda) enqueue(target *typ, work *agenda) {
	work.jobs = append(work.jobs, job{l, target})
}

func (l *lambda) needsParams() bool { return !l.explicit }

func (l *lambda) check(target *typ, work *agenda) {
	s := l.site
	wanted := l.signatureFor(target)
	if l.inner == nil && wanted != nil && len(wanted.params) == len(l.node.Params) {
		l.checkBody(s.solveAll(wanted.params))
	}
	switch {
	case wanted == nil:
		s.fail(l.node, "not_functional", target.String())
	case len(wanted.params) != len(l.node.Params) || !l.fitsParams(wanted, target):
		s.fail(l.node, "lambda_parameters", target.String(), joinTypes(wanted.params, ", "))
	case !l.hasShape(wanted) && wanted.result.kind == ir.Void:
		s.fail(l.node, "lambda_returns_value", target.String())
	case !l.hasShape(wanted):
		s.fail(l.node, "lambda_returns_nothing", target.String())
	case wanted.result.kind != ir.Void:
		for _, o := range l.returns {
			l.inner.require(o, wanted.result, work)
		}
	}
}

func (c *checker) solveAll(types []*typ) []*typ {
	for i, t := range types {
		types[i] = c.solve(t)
	}
	return types
}

func (l *lambda) results() (allPrimitive, allReference, explicit bool) {
	isPrimitive := func(o *operand) bool { return o.poly == nil && o.typ.form == primitive }
	some := slices.ContainsFunc(l.returns, isPrimitive)
	return some && all(l.returns, isPrimitive), !some && l.returns != nil, l.explicit
}

func (l *lambda) lower(target *typ) ir.Expr {
	s := l.inner
	target = s.solve(target)
	wanted := l.signatureFor(target)
	if l.hasBlock() {
		for i, o := range l.returns {
			l.exits[i].Value = s.lower(o, wanted.result)
		}
		s.endBody(l.node.Body)
	} else {
		s.returnOperand(l.returns[0], wanted.result)
	}
	return s.closure(l.node, target, l.params, 0)
}

// returnOperand makes an expression the whole body of a function.
func (s *scope) returnOperand(o *operand, result *typ) {
	var code ir.Expr
	if result.kind == ir.Void {
		code = alone(o).code
	} else {
		code = s.lower(o, result)
	}
	s.emit(returning(code, ir.Type{Kind: result.kind}, s.line(o.node))...)
}

func (l *lambda) alone() *operand {
	l.site.fail(l.node, "lambda_needs_target")
	return nil
}

func (l *lambda) refuse(target *typ) {
	l.check(target, &agenda{})
	l.site.fail(l.node, "mismatch", l.String(), target.String())
}

func (l *lambda) String() string {
	if len(l.node.Params) == 0 {
		return "() -> ..."
	}
	return "(...) -> ..."
}
