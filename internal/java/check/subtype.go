package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// maxTypeDepth stops the relations on types that expand for ever.
const maxTypeDepth = 64

// asSuper returns the supertype of t that has a class, or nil.
func (c *checker) asSuper(t *typ, k *class) *typ {
	if k == c.object.class {
		return c.object
	}
	for _, t := range c.classTypes(t) {
		if t.form == array {
			if k == c.known("Cloneable") || k == c.known("Serializable") {
				return k.raw
			}
			continue
		}
		if !t.class.extends(k) {
			continue
		}
		for t.class != k {
			supertypes := t.class.linked().supertypes
			t = c.view(t).apply(supertypes[slices.IndexFunc(supertypes, func(super *typ) bool { return super.class.extends(k) })])
		}
		return t
	}
	return nil
}

func widens(from, to ir.Kind) bool {
	return from == to || from >= ir.Byte && from < to && to <= ir.Double && to != ir.Char
}

// subtype reports whether s is a subtype of t, and bounds the unknowns in them so that it is.
// A raw type passes for any parameterisation, as with javac's unchecked warning.
func (c *checker) subtype(s, t *typ) bool {
	s, t = s.actual(), t.actual()
	switch {
	case s.form == primitive || t.form == primitive:
		return s.form == t.form && widens(s.kind, t.kind)
	case s == t || s.form == null || t == c.object:
		return true
	case c.typeDepth > maxTypeDepth:
		return false
	}
	c.typeDepth++
	defer func() { c.typeDepth-- }()
	if s.form == unknown || t.form == unknown {
		return (s.form != unknown || c.addUpper(s, t)) && (t.form != unknown || c.addLower(t, s))
	}
	switch t.form {
	case intersection:
		return all(t.upper, func(part *typ) bool { return c.subtype(s, part) })
	case typeVariable:
		return s.form != declared && slices.ContainsFunc(s.upper, func(bound *typ) bool { return c.keepIf(func() bool { return c.subtype(bound, t) }) }) ||
			t.lower != nil && c.subtype(s, t.lower[0])
	case array:
		element := c.elementOf(s)
		if element == nil || element.form == primitive {
			return element == t.element
		}
		return c.subtype(element, t.element)
	case declared:
		if s.isCaptured() && len(s.upper) > 0 && s.upper[0].actual().form == unknown {
			return c.subtype(s.upper[0], t)
		}
		super := c.asSuper(s, t.class)
		return super != nil && (super.args == nil || t.args == nil || slices.EqualFunc(t.args, super.args, c.contains))
	}
	return false
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// contains reports whether the type argument outer admits inner.
func (c *checker) contains(outer, inner *typ) bool {
	switch inner = inner.actual(); {
	case !outer.isWildcard():
		return c.same(outer, inner)
	case outer.lower != nil:
		if inner.isCaptured() && inner.lower != nil && outer.lower[0].actual() != inner {
			inner = inner.lower[0]
		}
		return c.subtype(outer.lower[0], inner)
	}
	return c.subtype(inner, c.upperBound(outer))
}

// same reports whether two types are equal, and solves the unknowns in them so that they are.
func (c *checker) same(s, t *typ) bool {
	s, t = s.actual(), t.actual()
	switch {
	case s == t:
		return true
	case s.form == unknown:
		return c.settleOn(s, t)
	case t.form == unknown:
		return c.settleOn(t, s)
	case s.form != t.form:
		return false
	case s.form == array:
		return c.same(s.element, t.element)
	case s.form == declared:
		return s.class == t.class && (s.args == nil || t.args == nil || slices.EqualFunc(s.args, t.args, c.same))
	case s.form == wildcard:
		return slices.EqualFunc(s.lower, t.lower, c.same) && c.same(c.upperBound(s), c.upperBound(t))
	case s.form == intersection:
		return c.subtype(s, t) && c.subtype(t, s)
	}
	return false
}

// lub returns the least upper bound of proper reference types. Type arguments that differ
// become wildcards, with a bound of their own only while depth lasts.
func (c *checker) lub(types []*typ, depth int) *typ {
	for _, candidate := range types {
		if all(types, func(t *typ) bool { return c.subtype(t, candidate) }) {
			return candidate
		}
	}
	types = slices.DeleteFunc(slices.Clone(types), func(t *typ) bool { return t.form == null })
	var elements []*typ
	for _, t := range types {
		if element := c.elementOf(t); element != nil && element.form != primitive {
			elements = append(elements, element)
		}
	}
	if len(elements) == len(types) {
		return arrayOf(c.lub(elements, depth))
	}
	var parts []*typ
	for _, k := range c.nearestCommonClasses(types) {
		parts = append(parts, c.commonParameterisation(types, k, depth))
	}
	if parts == nil {
		return c.object
	}
	return intersect(parts)
}

// nearestCommonClasses returns a class, if there is one but Object, before any interfaces.
func (c *checker) nearestCommonClasses(types []*typ) []*class {
	var common []*class
	for _, first := range c.classTypes(types[0]) {
		if first.form != declared {
			continue
		}
		for _, k := range first.class.lineage() {
			if !slices.Contains(common, k) && all(types, func(t *typ) bool { return c.asSuper(t, k) != nil }) {
				common = append(common, k)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(common), func(k *class) bool {
		return slices.ContainsFunc(common, func(other *class) bool { return other != k && other.extends(k) })
	})
}

func (c *checker) commonParameterisation(types []*typ, k *class, depth int) *typ {
	columns := make([][]*typ, len(k.typeParams))
	for _, t := range types {
		super := c.asSuper(t, k)
		if super.args == nil {
			return k.raw
		}
		for i, arg := range super.args {
			columns[i] = append(columns[i], arg.actual())
		}
	}
	args := make([]*typ, len(columns))
	for i, column := range columns {
		args[i] = column[0]
		if !all(column, func(t *typ) bool { return identical(t, column[0]) }) {
			args[i] = &typ{form: wildcard, kind: ir.Ref}
			if depth > 0 {
				args[i].upper = []*typ{c.lub(column, depth-1)}
			}
		}
	}
	return k.with(args)
}

// glb returns the greatest lower bound of proper reference types.
func (c *checker) glb(types []*typ) *typ {
	var parts []*typ
	for _, t := range types {
		if !slices.ContainsFunc(parts, func(part *typ) bool { return c.subtype(part, t) }) {
			parts = append(slices.DeleteFunc(parts, func(part *typ) bool { return c.subtype(t, part) }), t)
		}
	}
	if parts == nil {
		return c.object
	}
	return intersect(parts)
}

// castable reports whether some object could have both reference types.
func (c *checker) castable(s, t *typ) bool {
	return all(c.classTypes(s), func(a *typ) bool {
		return all(c.classTypes(t), func(b *typ) bool { return c.overlap(a, b) })
	})
}

func (c *checker) overlap(a, b *typ) bool {
	switch {
	case a.form == array && b.form == array:
		if a.element.form == primitive || b.element.form == primitive {
			return a.element == b.element
		}
		return c.castable(a.element, b.element)
	case a.form == array:
		return c.asSuper(a, b.class) != nil
	case b.form == array || a.class != b.class && b.class.extends(a.class):
		return c.overlap(b, a)
	case a.class.extends(b.class):
		super := c.asSuper(a, b.class)
		return super.args == nil || b.args == nil || slices.EqualFunc(super.args, b.args, func(x, y *typ) bool {
			return x.form != declared || y.form != declared || x.class == y.class
		})
	}
	return a.class.isInterface() && !b.class.has(syntax.Final) || b.class.isInterface() && !a.class.has(syntax.Final)
}

// erasedSubtype is the subtyping that the machine sees.
func (c *checker) erasedSubtype(s, t ir.Type) bool {
	if s == t || s.Kind == ir.Ref && (s.Class == nil || t.Class == c.object.class.ir) {
		return true
	}
	if s.Class == nil || t.Class == nil {
		return false
	}
	if s.Class.Element.Kind != ir.Void {
		return t.Class.Element.Kind != ir.Void && c.erasedSubtype(s.Class.Element, t.Class.Element)
	}
	sub, _ := s.Class.Definition.(*class)
	if lambda, ok := s.Class.Definition.(*lambdaClass); ok {
		sub = lambda.implements
	}
	super, ok := t.Class.Definition.(*class)
	return ok && sub.extends(super)
}
