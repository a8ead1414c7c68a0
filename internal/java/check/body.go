package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// initializers holds the lowered field initialisers and initialiser blocks of a class.
type initializers struct {
	static   *ir.Body
	instance *ir.Block // shared by the constructors
	this     *ir.Var   // likewise
}

// checkAll checks a class with all its members.
func (k *class) checkAll() {
	k.checkEach(func(step func()) { step() })
	k.numberLambdas()
}

// checkEach passes each step of checking a class to run.
func (k *class) checkEach(run func(step func())) {
	run(k.validate)
	run(func() { k.initialized() })
	for _, decl := range k.decl.Methods {
		run(func() {
			m := k.methodOf(decl)
			if m.validate(); decl.Body != nil {
				m.lowered()
			}
		})
	}
	for _, decl := range k.decl.Classes {
		member := k.ownMemberClass(decl.Name)
		member.checkEach(run)
		member.numberLambdas()
	}
}

func (k *class) initializerScope(static bool) *scope {
	f := &function{label: "static", initializes: true}
	if !static {
		f.label, f.this = "new", k.newThis(f)
	}
	s := k.linked().body.in(f)
	s.static = static
	return s
}

func (k *class) initialized() *initializers {
	if k.initializers != nil {
		return k.initializers
	}
	static, instance := k.initializerScope(true), k.initializerScope(false)
	ordinal := 0
	for _, decl := range k.decl.Fields {
		s := instance
		if decl.Has(syntax.Static) {
			s = static
		}
		s.initializing = decl
		switch {
		case decl.Block != nil:
			if s.emit(s.nested(decl.Block)); !s.alive {
				s.fail(lastByte(decl.Block), "unreachable")
			}
		case decl.EnumConstant:
			s.initialize(k.fieldOf(decl), s.enumConstant(decl, ordinal))
			ordinal++
		case decl.Init != nil && (s == instance || k.fieldOf(decl).constantValue() == nil):
			s.initialize(k.fieldOf(decl), s.initializer(decl.Init, k.fieldOf(decl).typ))
		}
	}
	static.emit(&ir.Return{})
	static.checkFlow(static.block, k.blankFinals(true), k.decl)
	instance.checkFlow(instance.block, nil, k.decl)
	k.initializers = &initializers{&ir.Body{Block: static.block}, instance.block, instance.this.ir}
	return k.initializers
}

func (s *scope) initialize(f *field, value ir.Expr) {
	target := &ir.Get{Field: f.ir}
	if !f.isStatic() {
		target.Object = s.read(s.this, f.decl)
	}
	s.emit(store(s.at(f.decl), target, value))
}

// blankFinals lists the final fields that have no initialiser.
func (k *class) blankFinals(static bool) (fields []*field) {
	for _, decl := range k.decl.Fields {
		if k.isSuspect() && decl.Has(syntax.Final) && decl.Init == nil && decl.Block == nil && decl.Has(syntax.Static) == static {
			fields = append(fields, k.fieldOf(decl))
		}
	}
	return fields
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
			f.label, f.this.ir = "new", k.initialized().this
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
