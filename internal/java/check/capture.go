package check

import (
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A capture is a copy of a variable, or of "this", that a lambda or local class keeps in a field.
type capture struct {
	local *local
	field *ir.Field
	copy  *ir.Var // what a lambda loads the field into
}

func captureField(owner *ir.Class, l *local) *ir.Field {
	name := "val$" + l.name
	if l.name == "this" {
		name = "this$0"
	}
	return &ir.Field{Owner: owner, Name: name, Type: l.ir.Type, Flags: ir.Final | ir.Synthetic}
}

// read returns a variable as this function sees it, and captures it if it belongs to another.
func (f *function) read(l *local, at syntax.Node) ir.Expr {
	if l.owner == f {
		code := &ir.Local{Var: l.ir}
		if !l.given {
			f.uses[code] = use{&l.variable, at}
		}
		return code
	}
	if l.capturedAt == nil {
		l.capturedAt = at
		l.owner.lent = append(l.owner.lent, l)
	}
	if f.enclosing != nil {
		return &ir.Local{Var: f.copyOf(l)}
	}
	if f.this == nil {
		f.fail(at, "static_context", l.name)
	}
	code, k := f.read(f.this, at), f.class
	for ; k.site == nil; k = k.outer {
		code = f.outerOf(code, k, at, l.name)
	}
	if k.has(syntax.Static) {
		f.fail(at, "static_context", l.name)
	}
	return &ir.Get{Object: code, Field: k.captured(l)}
}

func (f *function) copyOf(l *local) *ir.Var {
	for _, captured := range f.captures {
		if captured.local == l {
			return captured.copy
		}
	}
	copied := *l.ir
	copied.Line = 0
	f.captures = append(f.captures, capture{local: l, copy: &copied})
	return &copied
}

func (k *class) captured(l *local) *ir.Field {
	for _, captured := range k.captures {
		if captured.local == l {
			return captured.field
		}
	}
	k.captures = append(k.captures, capture{local: l, field: captureField(k.ir, l)})
	return k.captures[len(k.captures)-1].field
}

func (k *class) outerField() *ir.Field {
	if k.outerInstance == nil {
		k.outerInstance = captureField(k.ir, k.outer.newThis(nil))
	}
	return k.outerInstance
}

func (k *class) newThis(owner *function) *local {
	this := &ir.Var{Name: "this", Type: k.erase(k.raw)}
	return &local{variable: variable{name: "this", typ: k.thisType}, ir: this, owner: owner, given: true}
}

// outerOf steps from an instance of k to its outer instance. What is wanted there goes into a message.
func (f *function) outerOf(instance ir.Expr, k *class, at syntax.Node, wanted string) ir.Expr {
	if k.isInner() {
		return &ir.Get{Object: instance, Field: k.outerField()}
	}
	if k.site == nil || k.site.this == nil || k.has(syntax.Static) {
		f.fail(at, "static_context", wanted)
	}
	return &ir.Get{Object: instance, Field: k.captured(k.site.this)}
}

// instance returns the instance of a class that encloses this code.
func (f *function) instance(k *class, at syntax.Node, wanted string) ir.Expr {
	if f.this == nil {
		f.fail(at, "static_context", wanted)
	}
	if k == f.class && f.this.owner.constructorCall != nil {
		f.fail(at, "before_super", wanted)
	}
	return f.walkOut(k, at, wanted)
}

func (f *function) walkOut(k *class, at syntax.Node, wanted string) ir.Expr {
	code := f.read(f.this, at)
	for current := f.class; current != k; current = current.outer {
		code = f.outerOf(code, current, at, wanted)
	}
	return code
}

// presets passes to set what a new instance of k holds before its constructor runs.
// For a local class that is still being checked, that happens when all its captures are known.
func (s *scope) presets(k *class, outer ir.Expr, at syntax.Node, set func(ir.Preset)) {
	switch {
	case k.isInner():
		if outer == nil {
			outer = s.enclosingInstance(k, at)
		}
		set(ir.Preset{Field: k.outerField(), Value: outer})
	case k.unfinished && !k.has(syntax.Static):
		if s.this == nil {
			s.fail(at, "static_context", k.name())
		}
		sibling := s.walkOut(k, at, k.name())
		k.whenFinished = append(k.whenFinished, func() {
			for _, captured := range k.captures {
				set(ir.Preset{Field: captured.field, Value: &ir.Get{Object: sibling, Field: captured.field}})
			}
		})
	default:
		for _, captured := range k.captures {
			set(ir.Preset{Field: captured.field, Value: s.read(captured.local, at)})
		}
	}
}

// enclosingInstance finds the outer instance for an inner class.
func (s *scope) enclosingInstance(inner *class, at syntax.Node) ir.Expr {
	for k := s.class; k != nil && s.this != nil; k = k.outer {
		if k.extends(inner.outer) && (k != s.class || s.this.owner.constructorCall == nil) {
			return s.walkOut(k, at, inner.name())
		}
	}
	s.fail(at, "needs_outer", inner.name(), inner.outer.name())
	return nil
}

// newLocalClass makes a local or anonymous class, named as javac names it.
func (s *scope) newLocalClass(decl *syntax.Class) *class {
	host := s.class
	if host.localCounts == nil {
		host.localCounts = map[string]int{}
	}
	host.localCounts[decl.Name]++
	k := s.newClass(host.ir.Name+"$"+strconv.Itoa(host.localCounts[decl.Name])+decl.Name, decl.Name)
	k.site = s
	k.define(decl, host.unit, s)
	return k
}

// checkLocal checks a local class on the spot, since the code after it needs to know what it captures.
func (k *class) checkLocal() {
	k.unfinished = true
	k.checkAll()
	k.unfinished = false
	for _, patch := range k.whenFinished {
		patch()
	}
}
