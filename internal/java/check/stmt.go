package check

import (
	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// statements checks statements into the current block, and returns the scope after them.
func (s *scope) statements(stmts []syntax.Stmt) *scope {
	for _, stmt := range stmts {
		if !s.alive {
			s.fail(stmt, "unreachable")
		}
		s = s.statement(stmt)
	}
	return s
}

// nested checks statements into a block of their own.
func (s *scope) nested(stmts ...syntax.Stmt) *ir.Block {
	if len(stmts) == 1 {
		if block, ok := stmts[0].(*syntax.Block); ok {
			stmts = block.Stmts
		}
	}
	inner := s.open()
	inner.statements(stmts)
	return inner.block
}

func (s *scope) statement(stmt syntax.Stmt) *scope {
	switch stmt := stmt.(type) {
	case *syntax.Block:
		s.emit(s.nested(stmt))
	case *syntax.Locals:
		for _, decl := range stmt.Vars {
			s = s.localVariable(decl)
		}
	case *syntax.Class:
		s = s.child()
		s.localClass = s.newLocalClass(stmt)
		s.localClass.checkLocal()
	case *syntax.ExprStmt:
		s.evaluate(stmt)
	case *syntax.If:
		return s.ifStatement(stmt)
	case *syntax.Loop:
		return s.loop(stmt)
	case *syntax.ForEach:
		s.forEach(stmt)
	case *syntax.Labeled:
		s.labeled(stmt)
	case *syntax.Jump:
		s.jumpStatement(stmt)
	case *syntax.Exit:
		s.exit(stmt)
	case *syntax.Assert:
		s.assertion(stmt)
	case *syntax.Sync:
		s.synchronized(stmt)
	case *syntax.Try:
		s.tryStatement(stmt)
	case *syntax.Switch:
		s.switchStatement(stmt)
	}
	return s
}

func (s *scope) evaluate(stmt *syntax.ExprStmt) {
	var code ir.Expr
	if step, ok := stmt.X.(*syntax.Unary); ok {
		code = s.increment(step, false).code
	} else {
		code = alone(s.operand(stmt.X)).code
	}
	if let, ok := code.(*ir.Let); ok && isPlain(let.Value) {
		s.emit(&ir.Block{Vars: let.Vars, Stmts: let.Stmts})
	} else {
		s.emit(&ir.Eval{At: s.at(stmt), X: code})
	}
}

func (s *scope) localVariable(decl *syntax.Variable) *scope {
	s.checkAnnotations(&decl.Modifiers)
	var t *typ
	if _, braces := decl.Init.(*syntax.ArrayInit); decl.Type != nil || decl.Init == nil || braces {
		t = s.valueType(decl.Type, decl)
	}
	l := s.declareLocal(decl, t)
	l.given = false
	s = s.with(l)
	if decl.Init == nil {
		return s
	}
	var code ir.Expr
	if t != nil {
		code = s.initializer(decl.Init, t)
	} else {
		o := s.value(decl.Init)
		if o.typ == nullType {
			s.fail(decl, "var_needs_type")
		}
		l.typ = s.denotable(o.typ)
		l.ir.Type, code = s.erase(l.typ), s.convert(o, l.typ)
	}
	s.emit(store(s.at(decl), s.read(l, decl), code))
	if l.final && s.canBeConstant(l.typ) {
		l.constant = asConstant(code)
	}
	return s
}

// ifStatement lowers a chain of else-ifs to a flat row of tests, so that a long one is not deep.
func (s *scope) ifStatement(stmt *syntax.If) *scope {
	row, end := &ir.Block{}, &ir.Labeled{}
	var first *operand
	var last *ir.If
	var thenCompletes, anyCompletes bool
	rest := s
	for i, arm := range stmt.Arms {
		s.alive = true
		cond := rest.condition(arm.Cond)
		then := rest.with(cond.whenTrue...).nested(arm.Then)
		if i == 0 {
			first, thenCompletes = cond, s.alive
		}
		if anyCompletes = anyCompletes || s.alive; s.alive && i < len(stmt.Arms)-1 {
			then.Stmts = append(then.Stmts, &ir.Break{Target: end})
		}
		last = &ir.If{At: s.at(arm.Cond), Cond: cond.code, Then: then}
		row.Stmts = append(row.Stmts, last)
		rest = rest.with(cond.whenFalse...)
	}
	if s.alive = true; stmt.Else != nil {
		last.Else = rest.nested(stmt.Else)
	}
	elseCompletes := s.alive
	s.alive = anyCompletes || elseCompletes
	if end.Body = row; len(stmt.Arms) > 1 {
		s.emit(end)
	} else {
		s.emit(last)
	}
	switch {
	case !thenCompletes:
		return s.with(first.whenFalse...)
	case !elseCompletes && len(stmt.Arms) == 1:
		return s.with(first.whenTrue...)
	}
	return s
}

func (s *scope) exit(stmt *syntax.Exit) {
	switch stmt.Keyword {
	case "throw":
		s.emit(&ir.Throw{At: s.at(stmt), Value: s.assign(s.value(stmt.Value), s.known("Throwable").raw)})
	case "yield":
		s.yield(stmt)
	default:
		s.returnStatement(stmt)
	}
	s.alive = false
}

func (s *scope) returnStatement(stmt *syntax.Exit) {
	for target := range s.jumpTargets() {
		if target.choice != nil {
			s.fail(stmt, "misplaced_jump", "return")
		}
	}
	exit := &ir.Return{At: s.at(stmt)}
	switch {
	case s.lambda != nil:
		if stmt.Value != nil {
			o := s.operand(stmt.Value)
			s.lambda.returns, s.lambda.exits = append(s.lambda.returns, o), append(s.lambda.exits, exit)
		}
	case s.method == nil || s.constructorCall != nil:
		s.fail(stmt, "misplaced_jump", "return")
	case stmt.Value == nil && s.method.result.kind != ir.Void:
		s.fail(stmt, "missing_return")
	case stmt.Value != nil && s.method.result.kind == ir.Void:
		s.fail(stmt.Value, "returns_value")
	case stmt.Value != nil:
		exit.Value = s.assign(s.operand(stmt.Value), s.method.result)
	}
	s.emit(exit)
}

// endBody returns at the closing brace, if that can be reached.
func (s *scope) endBody(block syntax.Node) {
	if s.alive {
		s.emit(&ir.Return{At: s.at(lastByte(block))})
	}
}

func lastByte(node syntax.Node) syntax.Span {
	span := node.Range()
	return syntax.Span{Start: max(span.End-1, span.Start), End: span.End}
}

// assertion checks an assert and drops it, as a JVM does unless it is started with -ea.
func (s *scope) assertion(stmt *syntax.Assert) {
	dropped := s.open()
	dropped.condition(stmt.Cond)
	if stmt.Message != nil {
		dropped.value(stmt.Message)
	}
}

func (s *scope) synchronized(stmt *syntax.Sync) {
	lock := s.value(stmt.Lock)
	if lock.typ.form == primitive {
		s.mismatch(stmt.Lock, lock.typ, s.object)
	}
	s.emit(&ir.Sync{At: s.at(stmt), Lock: lock.code, Body: s.nested(stmt.Body)})
}
