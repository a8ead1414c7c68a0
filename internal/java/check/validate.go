package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// validate applies the rules on a class as a whole.
func (k *class) validate() {
	s := k.linked().body
	s.checkAnnotations(&k.decl.Modifiers)
	fields, classes := map[string]bool{}, map[string]bool{}
	once := func(seen map[string]bool, name syntax.Ident) {
		if seen[name.Name] {
			s.fail(name, "duplicate", name.Name)
		}
		seen[name.Name] = true
	}
	for _, decl := range k.decl.Fields {
		if s.checkAnnotations(&decl.Modifiers); decl.Block == nil {
			once(fields, decl.Ident)
			k.fieldOf(decl)
		}
		if k.decl.Kind == syntax.RecordKind && !decl.Has(syntax.Static|syntax.Generated) {
			s.fail(decl, "record_field")
		}
	}
	for _, decl := range k.decl.Classes {
		once(classes, decl.Ident)
	}
	for _, super := range k.supertypes {
		if sealed := super.class; sealed.decl.Permits != nil && !slices.ContainsFunc(sealed.decl.Permits, func(t *syntax.Type) bool { return t.Name == k.decl.Name }) {
			s.fail(k.decl, "cannot_extend", sealed.name())
		}
	}
	k.validateDefaults()
	constants := k.constants()
	if k.has(syntax.Abstract) || constants != nil && all(constants, func(f *syntax.Field) bool { return f.Init.(*syntax.New).Body != nil }) {
		return
	}
	for _, m := range k.abstractMethods() {
		s.fail(k.decl, "unimplemented", k.name(), m.owner.name()+"."+m.String())
	}
}

// validateDefaults refuses a class that inherits a default method and an unrelated one with the same signature.
func (k *class) validateDefaults() {
	if len(k.supertypes) < 2 || !k.unit.user {
		return
	}
	for _, owner := range k.lineage() {
		for _, decl := range owner.decl.Methods {
			if !owner.unit.user || !decl.Has(syntax.Default) || owner == k {
				continue
			}
			m := owner.methodOf(decl)
			if !slices.Contains(k.visible(decl.Name), m) {
				continue
			}
			for _, super := range k.supertypes {
				for _, other := range super.class.visible(decl.Name) {
					if other.owner.isInterface() && !other.has(syntax.Static|syntax.Private) && !owner.extends(other.owner) && k.sameSignature(m, other) {
						k.body.fail(k.decl, "conflicting_defaults", k.name(), m.String(), owner.name(), other.owner.name())
					}
				}
			}
		}
	}
}

// validate applies the rules on the header of a method.
func (m *method) validate() {
	k, s := m.owner, m.scope
	s.checkAnnotations(&m.decl.Modifiers)
	for _, param := range m.decl.Params {
		s.checkAnnotations(&param.Modifiers)
	}
	switch {
	case m.has(syntax.Native) && k.unit.user:
		s.fail(m.decl, "unsupported", "native")
	case m.decl.Body == nil && !m.has(syntax.Abstract|syntax.Native):
		s.fail(m.decl, "missing_body", m.String())
	case m.decl.Body != nil && (m.has(syntax.Abstract|syntax.Native) || k.isInterface() && !m.has(syntax.Default|syntax.Static|syntax.Private)):
		s.fail(m.decl, "abstract_body", m.String())
	case m.has(syntax.Abstract) && m.has(syntax.Static|syntax.Private|syntax.Final), m.isConstructor() && m.has(syntax.Static|syntax.Abstract|syntax.Synchronized):
		s.fail(m.decl, "bad_modifiers", m.String())
	}
	for _, other := range k.ownMethods(m.decl.Name) {
		if other.decl.Start < m.decl.Start && slices.Equal(other.ir.Params, m.ir.Params) {
			s.fail(m.decl, "duplicate", m.String())
		}
	}
	if m.isConstructor() {
		return
	}
	overrides := slices.ContainsFunc(k.decl.Components, func(component *syntax.Variable) bool { return component.Name == m.decl.Name })
	for _, super := range k.supertypes {
		for _, inherited := range super.class.visible(m.decl.Name) {
			if inherited.owner.passesOn(&inherited.decl.Modifiers, k) && !s.isTooNew(&inherited.decl.Modifiers) && k.sameSignature(m, inherited) &&
				(!inherited.has(syntax.Static) || !inherited.owner.isInterface()) {
				overrides = true
				m.validateOverride(inherited)
			}
		}
	}
	if annotation := m.decl.Annotation("Override"); annotation != nil && !overrides {
		var names []string
		for _, super := range k.supertypes {
			names = append(names, s.memberNames(super.class)...)
		}
		s.failWithHint(m.decl, "overrides_nothing", m.decl.Name, names, m.String())
	}
}

func (m *method) validateOverride(inherited *method) {
	k, s := m.owner, m.scope
	where := inherited.owner.name()
	wanted := k.erasure(k.viewOf(k.thisType, inherited.owner).apply(inherited.result))
	switch result := k.erasure(m.result); {
	case inherited.has(syntax.Final) && k.unit.user || inherited.has(syntax.Static) != m.has(syntax.Static):
		s.fail(m.decl, "cannot_override", m.String(), where)
	case openness(m.decl.Modifier) < openness(inherited.decl.Modifier) && k.unit.user:
		s.fail(m.decl, "weaker_access", m.String(), where)
	case result != wanted && (result.kind != ir.Ref || !k.subtype(result, wanted)):
		s.fail(m.decl, "override_result", m.String(), where, wanted.String())
	}
}

func openness(modifiers syntax.Modifier) int {
	switch {
	case modifiers.Has(syntax.Public):
		return 3
	case modifiers.Has(syntax.Protected):
		return 2
	case modifiers.Has(syntax.Private):
		return 0
	}
	return 1
}
