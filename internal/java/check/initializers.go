package check

import (
	"math"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// initializers holds the field initialisers and initialiser blocks of a class, each kind in the block of a scope.
// The constructors share the instance block and its "this".
type initializers struct {
	static, instance *scope
	checked          int // how many of the fields
	finished         bool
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

// initializeBefore checks the initialisers that start before an offset.
func (k *class) initializeBefore(offset int) {
	if k.initializers == nil {
		k.initializers = &initializers{static: k.initializerScope(true), instance: k.initializerScope(false)}
	}
	for all := k.initializers; all.checked < len(k.decl.Fields) && k.decl.Fields[all.checked].Start < offset; all.checked++ {
		s, decl := all.instance, k.decl.Fields[all.checked]
		if decl.Has(syntax.Static) {
			s = all.static
		}
		s.initializing = decl
		switch {
		case decl.Block != nil:
			if s.emit(s.nested(decl.Block)); !s.alive {
				s.fail(lastByte(decl.Block), "unreachable")
			}
		case decl.EnumConstant:
			s.initialize(k.fieldOf(decl), s.enumConstant(decl))
		case decl.Init != nil && (s == all.instance || k.fieldOf(decl).constantValue() == nil):
			s.initialize(k.fieldOf(decl), s.initializer(decl.Init, k.fieldOf(decl).typ))
		}
	}
}

// initialized checks the rest of the initialisers.
func (k *class) initialized() *initializers {
	k.initializeBefore(math.MaxInt)
	all := k.initializers
	if !all.finished {
		all.static.emit(&ir.Return{})
		all.static.checkFlow(all.static.block, k.blankFinals(true), k.decl)
		all.instance.checkFlow(all.instance.block, nil, k.decl)
		all.finished = true
	}
	return all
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
