package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

func (s *scope) tryStatement(stmt *syntax.Try) {
	code := &ir.Try{Body: s.withResources(stmt.Resources, stmt.Body)}
	completes := s.alive
	var caught []*typ
	for _, clause := range stmt.Catches {
		handler := ir.Catch{At: s.at(clause.Var)}
		for _, written := range clause.Types {
			t := s.resolve(written)
			if throwable := s.known("Throwable"); t.form != declared || !t.class.extends(throwable) {
				s.mismatch(written, t, throwable.raw)
			}
			if slices.ContainsFunc(caught, func(earlier *typ) bool { return t.class.extends(earlier.class) }) {
				s.fail(written, "already_caught", t.String())
			}
			caught, handler.Classes = append(caught, t), append(handler.Classes, t.class.ir)
		}
		l := s.newLocal(clause.Var, s.lub(caught[len(caught)-len(clause.Types):], 0))
		l.final = l.final || len(clause.Types) > 1
		s.alive = true
		handler.Var, handler.Body = l.ir, s.with(l).nested(clause.Body)
		code.Catches, completes = append(code.Catches, handler), completes || s.alive
	}
	if s.alive = true; stmt.Finally != nil {
		code.Finally = s.nested(stmt.Finally)
	}
	if s.alive = s.alive && completes; code.Catches == nil && code.Finally == nil {
		s.emit(code.Body)
	} else {
		s.emit(code)
	}
}

// withResources checks a body under resources. For each it writes:
//
//	Throwable failure = null;
//	try { ... } catch (Throwable t) { failure = t; throw t; } finally {
//		if (resource != null)
//			if (failure == null) resource.close();
//			else try { resource.close(); } catch (Throwable t) { failure.addSuppressed(t); }
//	}
func (s *scope) withResources(resources []*syntax.Variable, body *syntax.Block) *ir.Block {
	if len(resources) == 0 {
		return s.nested(body)
	}
	s = s.open()
	resource := resources[0]
	var held *operand
	if resource.Name == "" {
		held = s.value(resource.Init)
		held.code = s.keep(s.exact(held), s.at(resource))
	} else {
		s = s.localVariable(resource)
		held = s.result(resource, s.local.typ, &ir.Local{Var: s.local.ir})
	}
	closing := &ir.Eval{At: s.at(lastByte(body)), X: s.closeCall(held)}
	throwable := s.erase(s.known("Throwable").raw)
	failure := s.temporary(throwable)
	catchAll := func(handle func(t ir.Expr) []ir.Stmt) []ir.Catch {
		t := &ir.Var{Type: throwable}
		return []ir.Catch{{Classes: []*ir.Class{throwable.Class}, Var: t, Body: &ir.Block{Stmts: handle(&ir.Local{Var: t})}}}
	}
	closingQuietly := &ir.Try{Body: &ir.Eval{At: s.at(resource), X: closing.X}, Catches: catchAll(func(t ir.Expr) []ir.Stmt {
		return []ir.Stmt{&ir.Eval{X: s.callKnown("Throwable", "addSuppressed(Throwable)", failure, t)}}
	})}
	s.emit(store(ir.At{}, failure, nullConstant()), &ir.Try{
		Body: s.withResources(resources[1:], body),
		Catches: catchAll(func(t ir.Expr) []ir.Stmt {
			return []ir.Stmt{store(ir.At{}, failure, t), &ir.Throw{Value: t}}
		}),
		Finally: &ir.If{Cond: not(isNull(held.code)), Then: &ir.If{Cond: isNull(failure), Then: closing, Else: closingQuietly}},
	})
	return s.block
}

func isNull(code ir.Expr) ir.Expr { return binary(ir.Eq, ir.Ref, code, nullConstant(), 0) }

func (s *scope) closeCall(resource *operand) ir.Expr {
	closeable := s.known("AutoCloseable").raw
	if resource.typ.form == primitive || !s.subtype(resource.typ, closeable) {
		s.mismatch(resource.node, resource.typ, closeable)
	}
	// An executor was not closeable before it had the method.
	for _, c := range s.candidatesIn(resource.typ, "close") {
		s.requireInJDK(&c.decl.Modifiers, resource.node, c.owner.name()+"."+c.String())
	}
	return s.callKnown("AutoCloseable", "close()", resource.code)
}
