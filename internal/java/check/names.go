package check

import (
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

func (s *scope) name(x *syntax.Ident) *operand {
	if o := s.lookUpVariable(x); o != nil {
		return o
	}
	return s.lastResort(x)
}

func (s *scope) lastResort(x *syntax.Ident) *operand {
	o := s.importedField(s.forgottenImports(), x)
	if o == nil {
		s.unknownVariable(x)
	}
	return o
}

// lookUpVariable finds a local variable or field by its simple name, or returns nil.
func (s *scope) lookUpVariable(x *syntax.Ident) *operand {
	for outer := s; outer != nil; outer = outer.parent {
		if l := outer.local; l != nil && l.name == x.Name {
			return s.localOperand(l, x)
		}
		if k := outer.members; k != nil {
			if f := k.field(x.Name); f != nil && !s.isTooNew(&f.decl.Modifiers) {
				return s.simpleField(k, f, x)
			}
		}
	}
	switch x.Name {
	case syntax.CanonicalName:
		return s.result(x, s.str, s.text(strings.TrimPrefix(s.class.unit.Package+"."+s.class.nestedName(), ".")))
	case syntax.NestedName:
		return s.result(x, s.str, s.text(s.class.nestedName()))
	}
	return s.importedField(s.staticImports(x.Name, x), x)
}

func (s *scope) importedField(classes []*class, x *syntax.Ident) *operand {
	for _, k := range classes {
		if f := k.field(x.Name); f != nil && f.isStatic() && s.sees(f.owner, &f.decl.Modifiers) {
			return s.fieldOperand(nil, f, x, *x)
		}
	}
	return nil
}

func (s *scope) localOperand(l *local, at syntax.Node) *operand {
	if l.typ == nil {
		s.fail(at, "uninitialized", l.name)
	}
	o := s.result(at, l.typ, l.constant)
	if l.constant == nil {
		o.code = s.read(l, at)
	}
	o.local, o.declared = l, l.typ
	return o
}

// simpleField reads a field of the enclosing class k by its simple name.
func (s *scope) simpleField(k *class, f *field, x *syntax.Ident) *operand {
	if current := s.initializing; current != nil && f.owner == s.class && f.decl.Start >= current.Start &&
		f.isStatic() == current.Has(syntax.Static) && s.assigning != x {
		s.fail(x, "forward_reference", x.Name)
	}
	if f.isStatic() {
		return s.fieldOperand(nil, f, x, *x)
	}
	return s.fieldOperand(s.result(x, k.thisType, s.receiverOfField(k, x, x.Name)), f, x, *x)
}

// receiverOfField is instance, except that a constructor may assign fields before it calls super.
func (s *scope) receiverOfField(k *class, x syntax.Expr, name string) ir.Expr {
	if s.assigning == x && s.this != nil {
		return s.walkOut(k, x, name)
	}
	return s.instance(k, x, name)
}

// fieldOperand reads a field of an object, which is nil for a static field.
func (s *scope) fieldOperand(object *operand, f *field, x syntax.Expr, name syntax.Ident) *operand {
	s.requireInJDK(&f.decl.Modifiers, name, f.owner.name()+"."+f.name)
	t, get := f.typ, &ir.Get{Field: f.ir, Line: s.line(name)}
	if !f.isStatic() {
		t = s.viewOf(object.typ, f.owner).apply(t)
		get.Object = s.convert(object, f.owner.raw)
	}
	o := s.result(x, t, get)
	o.field, o.declared = f, t
	_, simple := x.(*syntax.Ident)
	if (simple || f.isStatic()) && f.constantValue() != nil {
		o.code = f.constantValue()
	} else if s.mayInitialize(f) && (simple || isThisField(x)) {
		s.uses[get] = use{&f.variable, x}
	}
	if f.isStatic() && object != nil {
		o.code = after(object, o.code)
	}
	return o
}

// mayInitialize reports whether a field is a blank final that this code has to assign.
func (s *scope) mayInitialize(f *field) bool {
	return f.final && f.decl.Init == nil && s.initializes && f.owner == s.class && f.isStatic() == (s.this == nil)
}

func isThisField(x syntax.Expr) bool {
	selection, ok := x.(*syntax.Select)
	if !ok {
		return false
	}
	this, ok := selection.X.(*syntax.This)
	return ok && this.Qualifier == nil && !this.Super
}

// after evaluates the object through which a static member is used, for its effects, and then the code.
func after(object *operand, code ir.Expr) ir.Expr {
	if _, plain := object.code.(*ir.Local); plain {
		return code
	}
	return &ir.Let{Stmts: []ir.Stmt{&ir.Eval{X: object.code}}, Value: code}
}

// qualifier checks what stands before a dot or "::". It is a value, or else a type.
func (s *scope) qualifier(x syntax.Expr) (*operand, *typ) {
	switch x := x.(type) {
	case *syntax.Type:
		return nil, s.resolve(x)
	case *syntax.Ident:
		if o := s.lookUpVariable(x); o != nil {
			return o, nil
		}
		t := s.lookUpType(x.Name, x)
		if t == nil && isCapitalised(x.Name) && strings.ToUpper(x.Name) != x.Name {
			s.unknownType(x.Name, x)
		} else if t == nil {
			return s.lastResort(x), nil
		}
		return nil, t
	case *syntax.Select:
		return s.selectEither(x)
	}
	return s.value(x), nil
}

func (s *scope) selection(x *syntax.Select) *operand {
	o, _ := s.selectEither(x)
	if o == nil {
		s.fail(x, "not_a_value")
	}
	return o
}

// inPackage reports whether a dotted name selects from a package, which it does unless a variable hides that.
func (s *scope) inPackage(x *syntax.Select) bool {
	root := x.X
	for inner, ok := root.(*syntax.Select); ok; inner, ok = root.(*syntax.Select) {
		root = inner.X
	}
	name, ok := root.(*syntax.Ident)
	return ok && s.isPackageRoot(name.Name) && s.packageOf(syntax.AsType(x.X)) != "" && s.lookUpVariable(name) == nil
}

func (s *scope) selectEither(x *syntax.Select) (*operand, *typ) {
	if s.inPackage(x) {
		return nil, s.resolve(syntax.AsType(x))
	}
	var object *operand
	var site *typ
	if isThisField(x) {
		object = s.result(x.X, s.class.thisType, s.receiverOfField(s.class, x, "this"))
	} else {
		object, site = s.qualifier(x.X)
	}
	if object != nil {
		site = object.typ
		if element := s.elementOf(site); element != nil && x.Name.Name == "length" {
			return s.result(x, integer, &ir.Length{Typed: typedAs(ir.Int), Array: s.convert(object, arrayOf(element)), Line: s.line(x.Name)}), nil
		}
	}
	f := s.fieldIn(site, x.Name)
	switch {
	case f == nil && object == nil:
		return nil, s.memberType(site, x.Name).raw
	case f == nil:
		s.unknownMember(site, x.Name)
	case object == nil && !f.isStatic():
		s.fail(x.Name, "static_context", f.name)
	}
	return s.fieldOperand(object, f, x, x.Name), nil
}

// fieldIn returns a field of a type that this code may use, or nil.
func (s *scope) fieldIn(site *typ, name syntax.Ident) *field {
	for _, t := range s.classTypes(site) {
		if t.form != declared {
			continue
		}
		f := t.class.field(name.Name)
		if f != nil && s.sees(f.owner, &f.decl.Modifiers) {
			return f
		}
		if f != nil && f.owner.unit.user {
			s.fail(name, "inaccessible", name.Name, f.owner.name())
		}
	}
	return nil
}
