package check

import (
	"slices"
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

type field struct {
	variable
	owner     *class
	decl      *syntax.Field
	ir        *ir.Field
	evaluated bool // its initialiser has been tried as a constant
}

type method struct {
	owner      *class
	decl       *syntax.Method
	ir         *ir.Method
	scope      *scope // sees the type parameters
	typeParams []*typ
	params     []*typ
	result     *typ
	body       *ir.Body
	delegate   *method // what a constructor calls with this(...)
}

var modifierFlags = [...]struct {
	modifier syntax.Modifier
	flag     ir.Flags
}{
	{syntax.Public, ir.Public}, {syntax.Private, ir.Private}, {syntax.Static, ir.Static}, {syntax.Final, ir.Final},
	{syntax.Abstract, ir.Abstract}, {syntax.Native, ir.Native}, {syntax.Volatile, ir.Volatile},
	{syntax.Synchronized, ir.Synchronized}, {syntax.Generated, ir.Synthetic},
}

func flagsOf(modifiers syntax.Modifier) (flags ir.Flags) {
	for _, pair := range modifierFlags {
		if modifiers.Has(pair.modifier) {
			flags |= pair.flag
		}
	}
	return flags
}

// memberScope returns the scope around a member with the modifiers.
func (k *class) memberScope(modifiers syntax.Modifier) *scope {
	if !modifiers.Has(syntax.Static) {
		return k.body
	}
	s := k.body.child()
	s.static = true
	return s
}

func (k *class) ownField(name string) *field {
	if f := k.loaded().fields[name]; f != nil {
		return f
	}
	for _, decl := range k.decl.Fields {
		if decl.Name == name && decl.Block == nil {
			return k.fieldOf(decl)
		}
	}
	return nil
}

func (k *class) fieldOf(decl *syntax.Field) *field {
	f := k.fields[decl.Name]
	if f == nil {
		t := k.memberScope(decl.Modifier).valueType(decl.Type, decl)
		f = &field{owner: k, decl: decl, variable: variable{name: decl.Name, typ: t, final: decl.Has(syntax.Final)}}
		f.ir = &ir.Field{Owner: k.ir, Name: decl.Name, Type: k.erase(t), Flags: flagsOf(decl.Modifier)}
		k.fields[decl.Name] = f
	}
	return f
}

// field finds a field that the class declares or inherits.
func (k *class) field(name string) *field {
	return findInherited(k, func(owner *class) *field {
		if f := owner.ownField(name); f != nil && owner.passesOn(&f.decl.Modifiers, k) {
			return f
		}
		return nil
	})
}

func (f *field) isStatic() bool { return f.decl.Has(syntax.Static) }

// constantValue returns the value of a constant variable, or nil.
func (f *field) constantValue() ir.Expr {
	if !f.evaluated {
		f.evaluated = true // first, so that constants that name each other are not constant
		if k := f.owner; f.final && k.canBeConstant(f.typ) && looksConstant(f.decl.Init) {
			s := k.initializerScope(f.isStatic())
			f.constant = asConstant(s.assign(s.operand(f.decl.Init), f.typ))
		}
	}
	return f.constant
}

// maxOverloads keeps overload resolution, which compares them in pairs, quick.
const maxOverloads = 100

// ownMethods returns the methods with a name that the class declares.
func (k *class) ownMethods(name string) []*method {
	methods, done := k.loaded().methods[name]
	if !done {
		for _, decl := range k.decl.Methods {
			if decl.Name == name {
				if methods = append(methods, k.declareMethod(decl)); len(methods) > maxOverloads {
					k.body.fail(decl, "too_many_overloads", strconv.Itoa(maxOverloads))
				}
			}
		}
		k.methods[name] = methods
	}
	return methods
}

func (k *class) methodOf(decl *syntax.Method) *method {
	methods := k.ownMethods(decl.Name)
	return methods[slices.IndexFunc(methods, func(m *method) bool { return m.decl == decl })]
}

func (k *class) declareMethod(decl *syntax.Method) *method {
	m := &method{owner: k, decl: decl, scope: k.linked().memberScope(decl.Modifier), result: primitives[ir.Void]}
	if m.typeParams = typeVariables(decl.TypeParams); m.typeParams != nil {
		m.scope = m.scope.child()
		m.scope.typeVars = m.typeParams
		m.scope.bound(m.typeParams, decl.TypeParams)
	}
	if decl.Result != nil {
		m.result = m.scope.resolve(decl.Result)
	}
	m.ir = &ir.Method{
		Owner: k.ir, Host: k.ir, Name: decl.Name, Result: k.erase(m.result),
		Flags: flagsOf(decl.Modifier), Line: k.body.line(decl),
	}
	for _, param := range decl.Params {
		t := m.scope.valueType(param.Type, param)
		m.params, m.ir.Params = append(m.params, t), append(m.ir.Params, k.erase(t))
	}
	if decl.Body != nil {
		m.ir.Body = onDemand(m.lowered)
	}
	return m
}

func (m *method) has(modifier syntax.Modifier) bool { return m.decl.Has(modifier) }

func (m *method) isConstructor() bool { return m.decl.Name == syntax.Constructor }

func (m *method) isVarargs() bool { return len(m.params) > 0 && m.decl.Params[len(m.params)-1].Varargs }

// name is what messages call the method.
func (m *method) name() string {
	if m.isConstructor() {
		return m.owner.name()
	}
	return m.decl.Name
}

func (m *method) String() string { return m.name() + "(" + joinTypes(m.params, ", ") + ")" }

// visible returns the methods with a name that the class declares or inherits, without the overridden ones.
func (k *class) visible(name string) []*method {
	if name == syntax.Constructor {
		return k.ownMethods(name)
	}
	methods, done := k.loaded().inherited[name]
	if done {
		return methods
	}
	methods = slices.Clone(k.ownMethods(name))
	for _, super := range k.linked().supertypes {
		for _, m := range super.class.visible(name) {
			if !m.owner.passesOn(&m.decl.Modifiers, k) || m.has(syntax.Static) && m.owner.isInterface() {
				continue
			}
			i := slices.IndexFunc(methods, func(other *method) bool { return k.sameSignature(other, m) })
			if i < 0 {
				methods = append(methods, m)
			} else if methods[i].owner != k && m.prevailsOver(methods[i]) {
				methods[i] = m
			}
		}
	}
	k.inherited[name] = methods
	return methods
}

// prevailsOver chooses between two inherited methods with one signature. The superclass's has come first.
func (m *method) prevailsOver(earlier *method) bool {
	if !earlier.owner.isInterface() || earlier.owner.extends(m.owner) {
		return false
	}
	return m.owner.extends(earlier.owner) || earlier.has(syntax.Abstract) && !m.has(syntax.Abstract)
}

// sameSignature reports whether one of two methods of the same name overrides the other in this class.
func (k *class) sameSignature(a, b *method) bool {
	switch {
	case len(a.params) != len(b.params):
		return false
	case slices.Equal(a.ir.Params, b.ir.Params):
		return true
	case a.owner == b.owner:
		return false
	case a.owner.extends(b.owner):
		return a.owner.sameParams(a, b) || k.sameParams(a, b)
	case b.owner.extends(a.owner):
		return b.owner.sameParams(a, b) || k.sameParams(a, b)
	}
	return k.sameParams(a, b)
}

// sameParams compares the erased parameter types that two methods have as members of this class.
func (k *class) sameParams(a, b *method) bool {
	inA, inB := k.viewOf(k.thisType, a.owner), k.viewOf(k.thisType, b.owner)
	for i := range a.params {
		if k.erase(inA.apply(a.params[i])) != k.erase(inB.apply(b.params[i])) {
			return false
		}
	}
	return true
}

// abstractMethods returns what the class declares or inherits without a body, in the chosen JDK.
func (k *class) abstractMethods() (methods []*method) {
	for _, ancestor := range k.lineage() {
		for _, decl := range ancestor.decl.Methods {
			if !decl.Has(syntax.Abstract) || since(&decl.Modifiers) > k.JDK {
				continue
			}
			if i := slices.IndexFunc(k.visible(decl.Name), func(m *method) bool { return m.decl == decl }); i >= 0 {
				methods = append(methods, k.visible(decl.Name)[i])
			}
		}
	}
	return methods
}

// functionalMethod returns the one method that a lambda would implement, or nil.
func (k *class) functionalMethod() *method {
	if k.functional == nil && k.isInterface() && !k.has(syntax.Sealed) {
		methods := slices.DeleteFunc(k.abstractMethods(), func(m *method) bool {
			return slices.ContainsFunc(k.object.class.ownMethods(m.decl.Name), func(ofObject *method) bool {
				return ofObject.has(syntax.Public) && k.sameSignature(ofObject, m)
			})
		})
		if len(methods) == 1 {
			k.functional = methods[0]
		}
	}
	return k.functional
}
