package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A class is a declared class or interface. It fills in by stages, each on demand:
// its declaration (loaded), its supertypes (linked), then each member by name.
type class struct {
	*checker
	ir  *ir.Class
	raw *typ

	decl       *syntax.Class
	unit       *unit
	outer      *class
	site       *scope // where a local or anonymous class is declared
	ownParams  []*typ
	typeParams []*typ // those of the outer classes of an inner class, then its own
	thisType   *typ
	header     *scope // sees the type parameters
	body       *scope // sees the members too

	linking, isLinked bool
	supertypes        []*typ // the superclass first; Object for an interface
	ancestors         []*class

	memberClasses map[string]*class
	fields        map[string]*field
	methods       map[string][]*method
	inherited     map[string][]*method
	functional    *method
	shape         *ir.Shape
	bridges       map[[2]*method]*ir.Method

	outerInstance *ir.Field // of an inner member class
	captures      []capture // of a local class
	unfinished    bool      // a local class that may capture more
	whenFinished  []func()
	localCounts   map[string]int
	lambdas       []*lambdaClass
	initializers  *initializers
	trusted       bool // may use what is private to others
}

func (c *checker) newIRClass(name, simple string, definition ir.Definition) *ir.Class {
	c.classCount++
	return &ir.Class{ID: c.classCount - 1, Name: name, SimpleName: simple, Definition: definition}
}

func (c *checker) newClass(name, simple string) *class {
	k := &class{checker: c}
	k.ir = c.newIRClass(name, simple, k)
	k.raw = &typ{form: declared, kind: ir.Ref, class: k}
	return k
}

// declare makes a top-level or member class.
func (c *checker) declare(decl *syntax.Class, u *unit, outer *class) *class {
	name := decl.Name
	var enclosing *scope
	if outer != nil {
		name, enclosing = outer.ir.Name+"$"+name, outer.memberScope(decl.Modifier)
	} else if u.Package != "" {
		name = u.Package + "." + name
	}
	k := c.newClass(name, decl.Name)
	k.define(decl, u, enclosing)
	if k.isInner() && len(outer.typeParams) > 0 {
		k.typeParams = slices.Concat(outer.typeParams, k.ownParams)
		k.thisType = k.with(k.typeParams)
	}
	return k
}

func (k *class) define(decl *syntax.Class, u *unit, enclosing *scope) {
	k.decl, k.unit, k.ir.User = decl, u, u.user
	if enclosing != nil {
		k.outer = enclosing.class
	}
	k.ownParams = typeVariables(decl.TypeParams)
	k.typeParams, k.thisType = k.ownParams, k.with(k.ownParams)
	k.header = &scope{function: &function{checker: k.checker, class: k}, parent: enclosing, typeVars: k.ownParams}
	k.body = k.header.child()
	k.body.members = k
	k.memberClasses, k.fields = map[string]*class{}, map[string]*field{}
	k.methods, k.inherited = map[string][]*method{}, map[string][]*method{}
}

func (k *class) loaded() *class {
	if k.decl == nil {
		k.read()
	}
	return k
}

// with returns the class with type arguments, or the raw class if there are none.
func (k *class) with(args []*typ) *typ {
	size := sizeOf(args)
	if size == 0 || size > maxTypeSize {
		return k.raw
	}
	return &typ{form: declared, kind: ir.Ref, class: k, args: args, size: size}
}

func (k *class) isInterface() bool { return k.loaded().decl.Kind == syntax.InterfaceKind }

func (k *class) isEnum() bool { return k.loaded().decl.Kind == syntax.EnumKind }

func (k *class) has(modifier syntax.Modifier) bool { return k.loaded().decl.Has(modifier) }

// isInner reports whether the class is a member whose instances have an outer instance.
func (k *class) isInner() bool { return k.outer != nil && k.site == nil && !k.has(syntax.Static) }

// isSuspect reports whether checks that only find mistakes are worth their time.
func (k *class) isSuspect() bool { return k.unit.user || k.verifying }

func (k *class) outermost() *class {
	for k.outer != nil {
		k = k.outer
	}
	return k
}

// name is what messages call the class.
func (k *class) name() string {
	if k.ir.SimpleName == "" && len(k.supertypes) > 0 {
		return k.supertypes[len(k.supertypes)-1].class.name()
	}
	return k.ir.SimpleName
}

// nestedName is the name as source code in its package would spell it.
func (k *class) nestedName() string {
	if k.outer == nil {
		return k.ir.SimpleName
	}
	return k.outer.nestedName() + "." + k.ir.SimpleName
}

// superclass returns nil for Object.
func (k *class) superclass() *typ {
	if len(k.linked().supertypes) == 0 {
		return nil
	}
	return k.supertypes[0]
}

// linked resolves the supertypes and the bounds of the type parameters.
func (k *class) linked() *class {
	if k.isLinked || k.linking {
		return k
	}
	s, decl := k.loaded().header, k.decl
	defer s.ascend(s.descend(decl, 1))
	k.linking = true
	defer func() { k.linking = false }()
	var supertypes []*typ
	switch {
	case decl.Extends != nil:
		supertypes = []*typ{s.supertype(decl.Extends, false)}
	case decl.Kind == syntax.EnumKind:
		supertypes = []*typ{k.known("Enum").with([]*typ{k.thisType})}
	case decl.Kind == syntax.RecordKind:
		supertypes = []*typ{k.known("Record").raw}
	case k != k.object.class:
		supertypes = []*typ{k.object}
	}
	for _, written := range decl.Implements {
		supertypes = append(supertypes, s.supertype(written, true))
	}
	k.inherit(supertypes)
	s.bound(k.ownParams, decl.TypeParams)
	return k
}

func (k *class) inherit(supertypes []*typ) {
	k.supertypes, k.isLinked = supertypes, true
	k.ancestors = []*class{k}
	for _, super := range supertypes {
		for _, ancestor := range super.class.lineage() {
			if !slices.Contains(k.ancestors, ancestor) {
				k.ancestors = append(k.ancestors, ancestor)
			}
		}
	}
	if len(k.ancestors) > syntax.MaxNesting {
		k.header.tooDeep(k.decl)
	}
}

func (s *scope) supertype(written *syntax.Type, wantInterface bool) *typ {
	t := s.resolve(written)
	switch {
	case t.form != declared || slices.ContainsFunc(t.args, (*typ).isWildcard):
		s.fail(written, "cannot_extend", t.String())
	case !t.class.linked().isLinked:
		s.fail(written, "cyclic", t.String())
	case wantInterface && !t.class.isInterface():
		s.fail(written, "not_an_interface", t.String())
	case !wantInterface && t.class.isInterface():
		s.fail(written, "extends_interface", t.String())
	case t.class.has(syntax.Final) && s.class.unit.user || t.class.isEnum():
		s.fail(written, "cannot_extend", t.String())
	}
	return t
}

// extends reports whether the class is other or inherits from it.
func (k *class) extends(other *class) bool {
	return k == other || other == k.object.class || slices.Contains(k.lineage(), other)
}

// lineage returns the class and all its supertypes, the nearest superclasses first.
func (k *class) lineage() []*class { return k.linked().ancestors }

func (k *class) ownMemberClass(name string) *class {
	if member := k.loaded().memberClasses[name]; member != nil {
		return member
	}
	for _, decl := range k.decl.Classes {
		if decl.Name == name {
			k.memberClasses[name] = k.declare(decl, k.unit, k)
			return k.memberClasses[name]
		}
	}
	return nil
}

// findInherited returns the first member, in the class or above it, that find yields.
// It links the class only if it must.
func findInherited[T any](k *class, find func(*class) *T) *T {
	if own := find(k); own != nil {
		return own
	}
	for _, ancestor := range k.lineage() {
		if found := find(ancestor); found != nil {
			return found
		}
	}
	return nil
}

// passesOn reports whether heir has a member of this class that has the modifiers.
func (k *class) passesOn(modifiers *syntax.Modifiers, heir *class) bool {
	if heir.unit.user && !k.unit.user {
		return modifiers.Has(syntax.Public | syntax.Protected)
	}
	return k == heir || !modifiers.Has(syntax.Private)
}

func (k *class) memberClass(name string) *class {
	return findInherited(k, func(owner *class) *class {
		if member := owner.ownMemberClass(name); member != nil && owner.passesOn(&member.decl.Modifiers, k) {
			return member
		}
		return nil
	})
}
