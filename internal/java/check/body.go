package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// checkAll checks a class with all its members.
func (k *class) checkAll() {
	k.checkEach(func(step func()) { step() })
	k.numberLambdas()
}

// checkEach passes each step of checking a class to run.
func (k *class) checkEach(run func(step func())) {
	run(k.validate)
	for _, decl := range k.decl.Methods {
		run(func() {
			k.initializeBefore(decl.Start) // source order decides the numbers of anonymous classes
			m := k.methodOf(decl)
			if m.validate(); decl.Body != nil {
				m.lowered()
			}
		})
	}
	run(func() { k.initialized() })
	for _, decl := range k.decl.Classes {
		member := k.ownMemberClass(decl.Name)
		member.checkEach(run)
		member.numberLambdas()
	}
}

// lowered checks the body of a method, the first time it is wanted.
func (m *method) lowered() *ir.Body {
	if m.body != nil {
		return m.body
	}
	k, block := m.owner, m.decl.Body()
	f := &function{label: m.decl.Name, method: m}
	s, body := m.scope.in(f), &ir.Body{}
	if !m.has(syntax.Static) {
		f.this = k.newThis(f)
		if m.isConstructor() {
			f.label, f.this.ir = "new", k.initialized().instance.this.ir
		}
		body.Params = []*ir.Var{f.this.ir}
	}
	var params []*local
	for i, decl := range m.decl.Params {
		params = append(params, s.newLocal(decl, m.params[i]))
		body.Params, s = append(body.Params, params[i].ir), s.with(params[i])
	}
	var mustAssign []*field
	if m.isConstructor() {
		mustAssign = s.constructorBody(m, block, params)
	} else {
		s.statements(block.Stmts)
	}
	if s.alive && m.result.kind != ir.Void {
		s.fail(lastByte(block), "missing_return")
	}
	s.endBody(block)
	s.checkFlow(s.block, mustAssign, m.decl)
	if body.Block = s.block; m.has(syntax.Synchronized) {
		lock := s.classOf(k.raw)
		if f.this != nil {
			lock = s.read(f.this, m.decl)
		}
		body.Block = &ir.Block{Stmts: []ir.Stmt{&ir.Sync{At: s.at(m.decl), Lock: lock, Body: s.block}}}
	}
	m.body = body
	return body
}

// constructorBody checks a constructor and returns the fields that its source has to assign.
func (s *scope) constructorBody(m *method, block *syntax.Block, params []*local) []*field {
	k, stmts := m.owner, block.Stmts
	for _, stmt := range stmts {
		if expression, ok := stmt.(*syntax.ExprStmt); ok && s.constructorCall == nil {
			if call, ok := expression.X.(*syntax.Call); ok && (call.Name.Name == "this" || call.Name.Name == "super") {
				s.constructorCall = call
			}
		}
	}
	if s.constructorCall == nil && k.superclass() != nil {
		s.constructorCall = &syntax.Call{Span: m.decl.Span, Name: syntax.Ident{Span: m.decl.Span, Name: "super"}}
		stmts = slices.Insert(slices.Clone(stmts), 0, syntax.Stmt(&syntax.ExprStmt{Span: m.decl.Span, X: s.constructorCall}))
	}
	s.initializes = !m.decl.Compact && (s.constructorCall == nil || s.constructorCall.Name.Name == "super")
	s.statements(stmts)
	if m.decl.Compact {
		for _, param := range params {
			s.initialize(k.ownField(param.name), &ir.Local{Var: param.ir})
		}
	}
	if !s.initializes {
		return nil
	}
	return k.blankFinals(false)
}
