package check

import (
	"slices"
	"strconv"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// resolve turns a written type into a type.
func (s *scope) resolve(written *syntax.Type) *typ {
	switch written.Kind {
	case syntax.PrimitiveType:
		return primitives[slices.IndexFunc(primitives[:], func(t *typ) bool { return t.kind.String() == written.Name })]
	case syntax.ArrayType:
		return arrayOf(s.valueType(written.Of, written))
	case syntax.SuperType:
		return &typ{form: wildcard, kind: ir.Ref, lower: []*typ{s.referenceType(written.Of)}}
	case syntax.ExtendsType:
		t := &typ{form: wildcard, kind: ir.Ref}
		if written.Of != nil {
			t.upper = []*typ{s.referenceType(written.Of)}
		}
		return t
	}
	if written.Diamond {
		s.fail(written, "unexpected", "<>")
	}
	t, outer := s.named(written)
	if t.form != declared && written.Args == nil {
		return t
	}
	if t.form != declared || written.Args != nil && s.class.unit.user && len(written.Args) != len(t.class.ownParams) {
		s.fail(written, "type_argument_count", written.Name)
	}
	return s.parameterise(t.class, outer, written)
}

// valueType resolves the type of a variable.
func (s *scope) valueType(written *syntax.Type, at syntax.Node) *typ {
	if written == nil {
		s.fail(at, "var_needs_type")
	}
	t := s.resolve(written)
	if t.kind == ir.Void {
		s.fail(written, "unexpected", "void")
	}
	return t
}

func (s *scope) referenceType(written *syntax.Type) *typ {
	t := s.resolve(written)
	if t.form == primitive {
		s.fail(written, "primitive_argument", t.String(), boxNames[t.kind])
	}
	return t
}

func (s *scope) referenceTypes(written []*syntax.Type) (types []*typ) {
	for _, one := range written {
		types = append(types, s.referenceType(one))
	}
	return types
}

func (s *scope) parameterise(k *class, outer *typ, written *syntax.Type) *typ {
	args := s.referenceTypes(written.Args)
	if s.class.unit.user && args != nil {
		s.boundChecks = append(s.boundChecks, func() { s.checkBounds(k, args, written) })
	}
	if k.outer == nil || len(k.typeParams) == len(k.ownParams) {
		return k.with(args)
	}
	inherited := s.outerArguments(k, outer)
	if args == nil && (len(k.ownParams) > 0 || inherited == nil) {
		return k.raw
	}
	if inherited == nil {
		inherited = k.outer.typeParams
	}
	return k.with(slices.Concat(inherited, args))
}

// checkBounds compares type arguments with the erasures of the bounds of their parameters.
func (s *scope) checkBounds(k *class, args []*typ, written *syntax.Type) {
	for i, arg := range args {
		for _, bound := range k.linked().ownParams[i].upper {
			if !arg.isWildcard() && !s.subtype(arg, s.erasure(bound)) {
				s.fail(written.Args[i], "out_of_bounds", arg.String(), bound.String())
			}
		}
	}
}

// outerArguments returns the type arguments that an inner class takes from its outer type, or from the code around.
func (s *scope) outerArguments(inner *class, outer *typ) []*typ {
	for k := s.class; k != nil && outer == nil; k = k.outer {
		if k.extends(inner.outer) {
			outer = k.thisType
		}
	}
	if outer == nil {
		return nil
	}
	return s.asSuper(outer, inner.outer).args
}

// bound resolves the bounds of type parameters.
func (s *scope) bound(variables []*typ, params []*syntax.TypeParam) {
	for i, param := range params {
		bounds := s.referenceTypes(param.Bounds)
		for _, bound := range bounds {
			for ; bound.form == typeVariable; bound = s.upperBound(bound) {
				if bound == variables[i] || len(bounds) > 1 {
					s.fail(param, "cyclic", param.Name)
				}
			}
		}
		variables[i].upper = bounds
	}
}

// named returns the type variable or raw class that a name stands for, and the type that qualifies it.
func (s *scope) named(written *syntax.Type) (t, outer *typ) {
	if written.Of == nil {
		if t = s.lookUpType(written.Name, written); t == nil {
			s.unknownType(written.Name, written)
		}
		return t, nil
	}
	if pkg := s.packageOf(written.Of); pkg != "" {
		k := s.packageMember(pkg, written.Name, written)
		if k == nil {
			s.missingClass(pkg, written.Name, written)
		}
		return k.raw, nil
	}
	outer = s.resolve(written.Of)
	return s.memberType(outer, syntax.Ident{Span: written.Span, Name: written.Name}).raw, outer
}

// packageOf returns the dotted name if it is that of a package, and otherwise "".
func (s *scope) packageOf(written *syntax.Type) string {
	if written.Of == nil {
		if s.isPackageRoot(written.Name) && s.lookUpType(written.Name, written) == nil {
			return written.Name
		}
		return ""
	}
	pkg := s.packageOf(written.Of)
	if pkg == "" || isCapitalised(written.Name) && !s.isUserPackage(pkg+"."+written.Name) || s.userClass(pkg, written.Name) != nil {
		return ""
	}
	return pkg + "." + written.Name
}

func isCapitalised(name string) bool { return name[0] >= 'A' && name[0] <= 'Z' }

func (s *scope) isPackageRoot(name string) bool {
	return s.Library.roots[name] || name == "javax" || s.isUserPackage(name)
}

// isUserPackage reports whether a name is that of one of the user's packages, or starts one.
func (s *scope) isUserPackage(name string) bool {
	return slices.ContainsFunc(s.units, func(u *unit) bool {
		rest, starts := strings.CutPrefix(u.Package, name)
		return starts && (rest == "" || rest[0] == '.')
	})
}

func (s *scope) memberType(outer *typ, name syntax.Ident) *class {
	var member *class
	if outer.form == declared {
		member = outer.class.memberClass(name.Name)
	}
	if member == nil || !s.sees(member.outer, &member.decl.Modifiers) {
		s.unknownMember(outer, name)
	}
	s.requireInJDK(&member.decl.Modifiers, name, outer.String()+"."+name.Name)
	return member
}

// packageMember returns a top-level class, or nil.
func (s *scope) packageMember(pkg, name string, at syntax.Node) *class {
	if k := s.userClass(pkg, name); k != nil && s.class.unit.user {
		return k
	}
	return s.usable(s.libraryClass(pkg+"."+name), at)
}

// usable returns a library class unless it is hidden from this code.
func (s *scope) usable(k *class, at syntax.Node) *class {
	if k == nil || !s.class.unit.user {
		return k
	}
	if !k.has(syntax.Public) {
		return nil
	}
	s.requireInJDK(&k.decl.Modifiers, at, k.name())
	return k
}

func (s *scope) requireInJDK(modifiers *syntax.Modifiers, at syntax.Node, name string) {
	if s.isTooNew(modifiers) {
		s.fail(at, "needs_jdk", name, strconv.Itoa(since(modifiers)), strconv.Itoa(s.JDK))
	}
}

// lookUpType finds a simple name, or returns nil.
func (s *scope) lookUpType(name string, at syntax.Node) *typ {
	static := false
	for outer := s; outer != nil; outer = outer.parent {
		static = static || outer.static
		if outer.localClass != nil && outer.localClass.ir.SimpleName == name {
			return outer.localClass.raw
		}
		for _, variable := range outer.typeVars {
			if variable.name == name {
				if static && s.class.unit.user {
					s.fail(at, "static_context", name)
				}
				return variable
			}
		}
		if outer.members != nil {
			if k := outer.members.memberClass(name); k != nil {
				return k.raw
			}
		}
	}
	if k := s.topLevelClass(name, at); k != nil {
		return k.raw
	}
	return nil
}
