package check

import (
	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A function is the body of a method, a lambda or the initialisers of a class, while it is checked.
type function struct {
	*checker
	class  *class
	label  string  // what its lambdas are named after
	this   *local  // nil in a static context; a lambda shares it with the code around it
	method *method // nil in a lambda or an initialiser
	lambda *lambda

	initializes     bool          // it may assign the final fields of its class
	constructorCall *syntax.Call  // the this(...) or super(...) that has yet to run
	initializing    *syntax.Field // whose initialiser this is
	assigning       syntax.Expr   // the target of the plain assignment that is being checked
	alive           bool          // the next statement can be reached
	lent            []*local

	enclosing *function // of a lambda
	captures  []capture
}

// A scope is one link in a chain of declarations. It never changes, so a lambda can be checked later.
type scope struct {
	*function
	parent *scope
	block  *ir.Block // where variables declared here live

	local      *local
	localClass *class
	typeVars   []*typ
	members    *class
	jump       *jumpTarget
	static     bool // the type variables outside cannot be used
}

// A variable is what locals and fields share.
type variable struct {
	name       string
	typ        *typ
	final      bool
	constant   ir.Expr
	reassigned bool
}

type local struct {
	variable
	ir         *ir.Var
	owner      *function
	given      bool // a parameter or binding, which has its value from the start
	capturedAt syntax.Node
}

func (s *scope) child() *scope { return &scope{function: s.function, parent: s, block: s.block} }

// in returns a scope for another function, with a new block.
func (s *scope) in(f *function) *scope {
	f.checker, f.class, f.alive = s.checker, s.class, true
	return &scope{function: f, parent: s, block: &ir.Block{}}
}

// open returns a scope with a new block.
func (s *scope) open() *scope {
	return &scope{function: s.function, parent: s, block: &ir.Block{}}
}

func (s *scope) emit(stmts ...ir.Stmt) { s.block.Stmts = append(s.block.Stmts, stmts...) }

func (f *function) fail(at syntax.Node, key string, args ...string) {
	f.class.unit.file.Fail(at, key, args...)
}

func (f *function) line(at syntax.Node) int { return f.class.unit.file.Line(at.Range().Start) }

func (f *function) at(node syntax.Node) ir.At { return ir.At{Line: f.line(node)} }

// newLocal makes a variable that no block holds yet.
func (s *scope) newLocal(decl *syntax.Variable, t *typ) *local {
	l := &local{variable: variable{name: decl.Name, typ: t, final: decl.Has(syntax.Final)}, owner: s.function, given: true}
	l.ir = &ir.Var{Name: decl.Name, Line: s.line(decl)}
	if t != nil {
		l.ir.Type = s.erase(t)
	}
	if decl.Name == "_" {
		l.name, l.ir.Name = "", ""
	}
	for outer := s; outer.members == nil && l.name != ""; outer = outer.parent {
		if outer.local != nil && outer.local.name == l.name {
			s.fail(decl, "duplicate", l.name)
		}
	}
	return l
}

// declareLocal makes a variable that lives in the current block.
func (s *scope) declareLocal(decl *syntax.Variable, t *typ) *local {
	l := s.newLocal(decl, t)
	s.block.Vars = append(s.block.Vars, l.ir)
	return l
}

// with brings variables into scope.
func (s *scope) with(locals ...*local) *scope {
	for _, l := range locals {
		s = s.child()
		s.local = l
	}
	return s
}

// temporary makes a hidden variable that lives in the current block.
func (s *scope) temporary(t ir.Type) *ir.Local {
	v := &ir.Var{Type: t}
	s.block.Vars = append(s.block.Vars, v)
	return &ir.Local{Var: v}
}

// keep stores a value in a new temporary of the current block.
func (s *scope) keep(code ir.Expr, at ir.At) *ir.Local {
	kept := s.temporary(code.StaticType())
	s.emit(store(at, kept, code))
	return kept
}

func store(at ir.At, target, value ir.Expr) ir.Stmt {
	return &ir.Eval{At: at, X: &ir.Assign{Target: target, Value: value}}
}

// yielding turns the current block into an expression.
func (s *scope) yielding(value ir.Expr) ir.Expr {
	if len(s.block.Stmts) == 0 && len(s.block.Vars) == 0 {
		return value
	}
	return &ir.Let{Vars: s.block.Vars, Stmts: s.block.Stmts, Value: value}
}

// sees reports whether this code may use a member of a class.
func (s *scope) sees(owner *class, modifiers *syntax.Modifiers) bool {
	switch {
	case !s.class.unit.user || s.class.trusted || modifiers.Has(syntax.Public):
		return true
	case owner.unit.user:
		return !modifiers.Has(syntax.Private) || owner.outermost() == s.class.outermost() || owner.outermost() == s.class.unit.implicit
	case modifiers.Has(syntax.Protected):
		for k := s.class; k != nil; k = k.outer {
			if k.extends(owner) || k.linking {
				return true
			}
		}
	}
	return false
}

// isTooNew reports whether a library declaration is absent from the chosen JDK, for this code.
func (s *scope) isTooNew(modifiers *syntax.Modifiers) bool {
	return s.class.unit.user && since(modifiers) > s.JDK
}
