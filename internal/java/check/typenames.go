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
	if pkg == "" || isCapitalised(written.Name) || s.userClass(pkg, written.Name) != nil {
		return ""
	}
	return pkg + "." + written.Name
}

func isCapitalised(name string) bool { return name[0] >= 'A' && name[0] <= 'Z' }

func (s *scope) isPackageRoot(name string) bool {
	return s.Library.roots[name] || name == "javax" || slices.ContainsFunc(s.units, func(u *unit) bool {
		root, _, _ := strings.Cut(u.Package, ".")
		return root == name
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

// topLevelClass follows Java's order of imports and packages, and then forgives a missing import.
func (s *scope) topLevelClass(name string, at syntax.Node) *class {
	u := s.class.unit
	if k := s.class.outermost(); k.ir.SimpleName == name {
		return k
	}
	for _, imported := range u.Imports {
		if imported.Name != name {
			continue
		}
		if k := s.classIn(imported.Qualifier, name, at); k != nil {
			return k
		}
		if !imported.Static && s.userClasses[name] == nil {
			s.missingClass(imported.Qualifier, name, at)
		}
	}
	if k := s.packageMember(u.Package, name, at); k != nil {
		return k
	}
	if u.implicit != nil && u.implicit.ownMemberClass(name) != nil {
		return u.implicit.ownMemberClass(name)
	}
	for _, imported := range u.Imports {
		if imported.Name == "*" {
			if k := s.classIn(imported.Qualifier, name, at); k != nil && (k.ir.User || s.userClasses[name] == nil || !u.user) {
				return k
			}
		}
	}
	if u.user && s.userClasses[name] != nil {
		return s.userClasses[name][0]
	}
	if outer := usualOuterClasses[name]; outer != "" && u.user {
		return s.known(outer).ownMemberClass(name)
	}
	return s.usable(s.libraryClass(s.Library.bySimple[name]), at)
}

// usualOuterClasses holds the member classes that programs import, for those that were pasted without the import.
var usualOuterClasses = map[string]string{
	"AbortPolicy": "ThreadPoolExecutor", "CallerRunsPolicy": "ThreadPoolExecutor", "DiscardPolicy": "ThreadPoolExecutor",
	"DiscardOldestPolicy": "ThreadPoolExecutor", "UncaughtExceptionHandler": "Thread", "Entry": "Map",
}

// classIn finds a class in the package or class that an import names, or returns nil.
func (s *scope) classIn(qualifier, name string, at syntax.Node) *class {
	if k := s.packageMember(qualifier, name, at); k != nil || qualifier == "" {
		return k
	}
	if outer := s.importedClass(qualifier, at); outer != nil {
		if member := outer.memberClass(name); member != nil && s.sees(member.outer, &member.decl.Modifiers) {
			return member
		}
	}
	return nil
}

// importedClass finds a class by its canonical name. A user's class may have been pasted without its package.
func (s *scope) importedClass(canonical string, at syntax.Node) *class {
	qualifier, name := cutLast(canonical)
	if k := s.classIn(qualifier, name, at); k != nil || s.userClasses[name] == nil || !s.class.unit.user {
		return k
	}
	return s.userClasses[name][0]
}

// staticImports returns the classes that may give a static member to code that does not qualify it.
func (s *scope) staticImports(name string, at syntax.Node) (classes []*class) {
	u := s.class.unit
	if u.implicit != nil {
		classes = append(classes, u.implicit)
	}
	for _, wanted := range []string{name, "*"} {
		for _, imported := range u.Imports {
			if !imported.Static || imported.Name != wanted {
				continue
			}
			if k := s.importedClass(imported.Qualifier, at); k != nil {
				classes = append(classes, k)
			} else if wanted == name {
				s.fail(at, "unknown_class", imported.Qualifier)
			}
		}
	}
	return classes
}

// usualStaticImports are what code that was pasted without its imports most likely means.
var usualStaticImports = []string{"org.junit.jupiter.api.Assertions", "org.assertj.core.api.Assertions", "java.util.concurrent.TimeUnit"}

// forgottenImports returns where to look for a static member that nothing else declares.
func (s *scope) forgottenImports() []*class {
	u := s.class.unit
	if !u.user || slices.ContainsFunc(u.Imports, func(imported syntax.Import) bool { return imported.Static }) {
		return nil
	}
	classes := slices.Clone(s.topLevel)
	for _, qualified := range usualStaticImports {
		if k := s.libraryClass(qualified); k != nil {
			classes = append(classes, k)
		}
	}
	return classes
}
