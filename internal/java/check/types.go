package check

import (
	"slices"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

type form uint8

const (
	primitive form = iota // or void
	null
	declared
	array
	typeVariable // declared, or made by capturing a wildcard
	wildcard
	intersection
	unknown // a variable of inference
)

// A typ is a static type. No upper bound means Object.
type typ struct {
	form         form
	kind         ir.Kind
	class        *class
	args         []*typ // nil in a raw type
	element      *typ
	name         string // empty for a captured variable
	upper, lower []*typ // the parts of an intersection are its upper bounds
	origin       *typ   // the wildcard of a captured variable
	solution     *typ   // of an unknown
	size         int    // how many types it is made of, not counting itself
	solving      bool
}

var (
	nullType   = &typ{form: null, kind: ir.Ref}
	primitives = func() (types [ir.Ref]*typ) {
		for kind := range ir.Ref {
			types[kind] = &typ{kind: kind}
		}
		return types
	}()
	boolean, integer = primitives[ir.Boolean], primitives[ir.Int]
)

// maxTypeSize is where a type becomes raw. A few calls that each double a type would take exponential time.
const maxTypeSize = 500

func sizeOf(types []*typ) (size int) {
	for _, t := range types {
		size += t.size + 1
	}
	return size
}

func arrayOf(element *typ) *typ {
	return &typ{form: array, kind: ir.Ref, element: element, size: element.size + 1}
}

func intersect(parts []*typ) *typ {
	if len(parts) == 1 {
		return parts[0]
	}
	return &typ{form: intersection, kind: ir.Ref, upper: parts, size: sizeOf(parts)}
}

func typeVariables(params []*syntax.TypeParam) []*typ {
	var variables []*typ
	for _, param := range params {
		variables = append(variables, &typ{form: typeVariable, kind: ir.Ref, name: param.Name})
	}
	return variables
}

// actual looks through an unknown that has been solved.
func (t *typ) actual() *typ {
	for t.solution != nil {
		t = t.solution
	}
	return t
}

func (t *typ) isWildcard() bool { return t.form == wildcard }

func (t *typ) isCaptured() bool { return t.origin != nil }

func (t *typ) isRaw() bool { return t.args == nil && len(t.class.loaded().typeParams) > 0 }

func (t *typ) isNumeric() bool { return t.kind >= ir.Byte && t.kind <= ir.Double }

// ownArgs returns the type arguments without those of outer classes.
func (t *typ) ownArgs() []*typ {
	if t.args == nil {
		return nil
	}
	return t.args[max(len(t.args)-len(t.class.loaded().ownParams), 0):]
}

// String spells the type for a message.
func (t *typ) String() string { return t.spell(0) }

func (t *typ) spell(depth int) string {
	join := func(types []*typ, separator string) string {
		names := make([]string, len(types))
		for i, part := range types {
			names[i] = part.spell(depth + 1)
		}
		return strings.Join(names, separator)
	}
	switch t = t.actual(); {
	case depth > 5:
		return "..."
	case t.form == primitive:
		return t.kind.String()
	case t.form == null:
		return "null"
	case t.form == array:
		return t.element.spell(depth) + "[]"
	case t.form == intersection:
		return join(t.upper, " & ")
	case t.form == declared:
		if own := t.ownArgs(); len(own) > 0 {
			return t.class.name() + "<" + join(own, ", ") + ">"
		}
		return t.class.name()
	case t.name != "":
		return t.name
	case t.isCaptured():
		return t.origin.spell(depth)
	case t.lower != nil:
		return "? super " + join(t.lower, " & ")
	case t.upper != nil:
		return "? extends " + join(t.upper, " & ")
	}
	return "?"
}

func joinTypes(types []*typ, separator string) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return strings.Join(names, separator)
}

// rewrite copies a type, with each type variable or unsolved unknown in it replaced by what leaf returns.
func (t *typ) rewrite(leaf func(*typ) *typ) *typ {
	t = t.actual()
	switch t.form {
	case typeVariable, unknown:
		return leaf(t)
	case array:
		if element := t.element.rewrite(leaf); element != t.element {
			return arrayOf(element)
		}
	case declared:
		if args, changed := rewriteAll(t.args, leaf); changed {
			return t.class.with(args)
		}
	case wildcard, intersection:
		upper, upperChanged := rewriteAll(t.upper, leaf)
		if lower, changed := rewriteAll(t.lower, leaf); changed || upperChanged {
			return &typ{form: t.form, kind: ir.Ref, upper: upper, lower: lower, size: sizeOf(upper) + sizeOf(lower)}
		}
	}
	return t
}

func rewriteAll(types []*typ, leaf func(*typ) *typ) (_ []*typ, changed bool) {
	for i, t := range types {
		if rewritten := t.rewrite(leaf); rewritten != t {
			if !changed {
				types, changed = slices.Clone(types), true
			}
			types[i] = rewritten
		}
	}
	return types, changed
}

// mentions reports whether test holds for a type variable or unsolved unknown within the type.
func (t *typ) mentions(test func(*typ) bool) bool {
	within := func(part *typ) bool { return part.mentions(test) }
	switch t = t.actual(); t.form {
	case typeVariable, unknown:
		return test(t)
	case array:
		return within(t.element)
	}
	return slices.ContainsFunc(t.args, within) || slices.ContainsFunc(t.upper, within) || slices.ContainsFunc(t.lower, within)
}

// isProper reports whether nothing in the type is left to infer.
func (t *typ) isProper() bool {
	return !t.mentions(func(leaf *typ) bool { return leaf.form == unknown })
}

// identical compares types as they stand, and infers nothing.
func identical(a, b *typ) bool {
	a, b = a.actual(), b.actual()
	switch {
	case a == b:
		return true
	case a.form != b.form:
		return false
	case a.form == array:
		return identical(a.element, b.element)
	case a.form == declared:
		return a.class == b.class && slices.EqualFunc(a.args, b.args, identical)
	case a.form == wildcard || a.form == intersection:
		return slices.EqualFunc(a.upper, b.upper, identical) && slices.EqualFunc(a.lower, b.lower, identical)
	}
	return false
}

// A substitution replaces type variables, or erases types as the members of a raw type do.
type substitution struct {
	from, to []*typ
	erases   *checker
}

func (s substitution) apply(t *typ) *typ {
	if s.erases != nil {
		return s.erases.erasure(t)
	}
	if len(s.from) == 0 {
		return t
	}
	return t.rewrite(func(leaf *typ) *typ {
		if i := slices.Index(s.from, leaf); i >= 0 {
			return s.to[i]
		}
		return leaf
	})
}

func (s substitution) applyAll(types []*typ) []*typ {
	applied := make([]*typ, len(types))
	for i, t := range types {
		applied[i] = s.apply(t)
	}
	return applied
}

func (s substitution) and(from, to []*typ) substitution {
	return substitution{slices.Concat(s.from, from), slices.Concat(s.to, to), s.erases}
}

// view returns what turns the declared types of the members of a class type into their types in it.
func (c *checker) view(t *typ) substitution {
	if t.isRaw() {
		return substitution{erases: c}
	}
	return substitution{from: t.class.typeParams, to: t.args}
}

// viewOf is the view of the members that site inherits from owner.
func (c *checker) viewOf(site *typ, owner *class) substitution {
	if len(owner.typeParams) == 0 {
		return substitution{}
	}
	return c.view(c.asSuper(site, owner))
}

// upperBound returns the first upper bound.
func (c *checker) upperBound(t *typ) *typ {
	if len(t.upper) == 0 {
		return c.object
	}
	return t.upper[0].actual()
}

// erasure drops type arguments and replaces variables by their bounds.
func (c *checker) erasure(t *typ) *typ {
	switch t = t.actual(); t.form {
	case primitive, null:
		return t
	case declared:
		return t.class.raw
	case array:
		return arrayOf(c.erasure(t.element))
	case unknown:
		return c.object
	}
	return c.erasure(c.upperBound(t))
}

func (c *checker) erase(t *typ) ir.Type {
	switch t = c.erasure(t); t.form {
	case declared:
		return ir.Type{Kind: ir.Ref, Class: t.class.ir}
	case array:
		element := t.element
		if element.form == null {
			element = c.object
		}
		return ir.Type{Kind: ir.Ref, Class: c.ArrayOf(c.erase(element))}
	}
	return ir.Type{Kind: t.kind}
}

func (c *checker) typed(t *typ) ir.Typed { return ir.Typed{Type: c.erase(t)} }

// capture replaces the wildcards among the type arguments by fresh variables.
func (c *checker) capture(t *typ) *typ {
	if t = t.actual(); !slices.ContainsFunc(t.args, (*typ).isWildcard) {
		return t
	}
	args := slices.Clone(t.args)
	for i, arg := range args {
		if arg.isWildcard() {
			args[i] = &typ{form: typeVariable, kind: ir.Ref, upper: slices.Clip(arg.upper), lower: arg.lower, origin: arg}
		}
	}
	view := substitution{from: t.class.linked().typeParams, to: args}
	for i, arg := range t.args {
		if arg.isWildcard() {
			args[i].upper = append(args[i].upper, view.applyAll(view.from[i].upper)...)
		}
	}
	return t.class.with(args)
}

// denotable undoes capture, for the type of a "var".
func (c *checker) denotable(t *typ) *typ {
	for t.isCaptured() {
		t = c.upperBound(t)
	}
	if t.args == nil {
		return t
	}
	args := slices.Clone(t.args)
	for i, arg := range args {
		if arg.isCaptured() {
			args[i] = arg.origin
		}
	}
	return t.class.with(args)
}

// classTypes returns the class and array types that give a reference type its members.
func (c *checker) classTypes(t *typ) []*typ {
	switch t = t.actual(); t.form {
	case declared, array:
		return []*typ{c.capture(t)}
	case primitive, null:
		return nil
	}
	var types []*typ
	for _, bound := range t.upper {
		if bound.actual().form != unknown {
			types = append(types, c.classTypes(bound)...)
		}
	}
	if types == nil {
		return []*typ{c.object}
	}
	return types
}

// elementOf returns the element type of an array, or nil.
func (c *checker) elementOf(t *typ) *typ {
	for _, bound := range c.classTypes(t) {
		if bound.form == array {
			return bound.element.actual()
		}
	}
	return nil
}
