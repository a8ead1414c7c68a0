package vm

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// Class is a class that has been laid out.
type Class struct {
	*ir.Class
	Super *Class
	Flags ir.Flags
	// Type is the heap type of instances.
	Type *sim.Type

	binding *Binding
	// libraryFields gives the offset from the header of each instance field that a library class declares.
	libraryFields map[string]int
	statics       []*ir.Field
	staticsType   *sim.Type
	// The slots among a world's globals, or 0 until one is needed.
	staticsSlot, mirrorSlot, singletonSlot int32
	constantSlots                          []int32

	subtypeOf  map[*Class]bool
	dispatched map[*ir.Method]*method
}

// Class returns the library class with a binary name.
func (m *Machine) Class(name string) *Class {
	if m.named[name] == nil {
		class := m.Program.Class(name)
		if class == nil {
			panic("vm: the library has no class " + name)
		}
		m.named[name] = m.link(class)
	}
	return m.named[name]
}

func (m *Machine) arrayOf(element ir.Type) *Class { return m.link(m.Program.ArrayOf(element)) }

func (m *Machine) link(source *ir.Class) *Class {
	if class := m.classes[source]; class != nil {
		return class
	}
	shape := source.Shape()
	class := &Class{Class: source, Flags: shape.Flags, binding: &Binding{}}
	class.Type = &sim.Type{Name: source.Name, Shape: shapeOf(source), Class: class}
	class.Type.Resolve = func(signature string) *sim.Proc { return m.resolve(class, signature) }
	if shape.Flags.Has(ir.Lambda) {
		// The lambdas of a class share a name.
		class.Type.Name += "/" + strconv.Itoa(source.ID)
	}
	if binding := m.library[source.Name]; binding != nil && !source.User {
		class.binding = binding
	}
	if shape.Super != nil {
		class.inherit(m.link(shape.Super))
	}
	if base := class.binding.Base; base != nil {
		class.Type.Base, class.Type.Layout = base, base.Layout
	}
	m.layOut(class, shape.Fields)
	m.Code.AddType(class.Type)
	m.classes[source] = class
	return class
}

func shapeOf(class *ir.Class) sim.Shape {
	switch kind := class.Element.Kind; {
	case kind == ir.Boolean || kind == ir.Byte || class.Name == "java.lang.String":
		return sim.ByteArray
	case kind == ir.Ref:
		return sim.RefArray
	case kind != ir.Void:
		return sim.WordArray
	}
	return sim.Record
}

func (c *Class) inherit(super *Class) {
	c.Super, c.libraryFields = super, super.libraryFields
	c.Type.Base, c.Type.Layout = super.Type.Base, super.Type.Layout
}

func (m *Machine) layOut(class *Class, fields []*ir.Field) {
	if !class.User && len(fields) > 0 {
		inherited := class.libraryFields
		class.libraryFields = map[string]int{}
		maps.Copy(class.libraryFields, inherited)
	}
	// A class's statics begin with a word that tells how far its initialisation has come.
	statics := sim.LayoutOf[initialization]()
	for _, field := range fields {
		layout := &class.Type.Layout
		if field.Flags.Has(ir.Static) {
			layout, class.statics = &statics, append(class.statics, field)
		} else if !class.User {
			class.libraryFields[field.Name] = 1 + layout.Size
		}
		if field.Type.Kind == ir.Ref {
			layout.Refs = append(slices.Clip(layout.Refs), layout.Size)
		}
		layout.Size++
		m.offsets[field] = layout.Size
	}
	class.staticsType = &sim.Type{Name: "statics of " + class.Type.Name, Layout: statics}
}

// Offset implements compile.Linker.
func (m *Machine) Offset(field *ir.Field) int {
	m.link(field.Owner)
	return m.offsets[field]
}

// HasInitializer implements compile.Linker.
func (m *Machine) HasInitializer(class *ir.Class) bool {
	for ; class != nil; class = class.Shape().Super {
		if class.Shape().Initializer != nil {
			return !m.link(class).binding.LazyConstants
		}
	}
	return false
}

// IsSubtype reports whether instances of a class are instances of another.
func (m *Machine) IsSubtype(class, of *Class) bool {
	if class == of {
		return true
	}
	is, known := class.subtypeOf[of]
	if known {
		return is
	}
	if class.Element.Kind == ir.Ref && of.Element.Kind == ir.Ref {
		is = m.IsSubtype(m.link(class.Element.Class), m.link(of.Element.Class))
	} else {
		is = class.Super != nil && m.IsSubtype(class.Super, of) || of.Flags.Has(ir.Interface) &&
			slices.ContainsFunc(class.Shape().Interfaces, func(i *ir.Class) bool { return m.IsSubtype(m.link(i), of) })
	}
	if class.subtypeOf == nil {
		class.subtypeOf = map[*Class]bool{}
	}
	class.subtypeOf[of] = is
	return is
}

// ElementOf returns the class of the elements of an array of references.
func (m *Machine) ElementOf(array *Class) *Class { return m.link(array.Element.Class) }

// NameOf returns what Class.getName does. A lambda's name ends in a made-up address, in the JDK's form.
func (m *Machine) NameOf(class *Class) string {
	if !class.Flags.Has(ir.Lambda) {
		return class.Name
	}
	body := class.lambdaMethod()
	digest := fnv.New32a()
	fmt.Fprint(digest, body.Name, body.Line)
	number, address := 1+digest.Sum32()%99, digest.Sum32()&0xfffc00
	switch jdk := m.Code.JDK; {
	case jdk == 8:
		return fmt.Sprintf("%s$%d/%d", class.Name, number, digest.Sum32()>>1)
	case jdk < 21:
		return fmt.Sprintf("%s$%d/0x0000000800%06x", class.Name, number, address)
	}
	return fmt.Sprintf("%s/0x0000000800%06x", class.Name, address)
}

func (c *Class) lambdaMethod() *ir.Method { return c.Methods(c.MethodNames()[0])[0] }

// castMessage words a ClassCastException.
func (m *Machine) castMessage(from, to *Class) string {
	fromName, toName := m.NameOf(from), m.NameOf(to)
	if m.Code.JDK == 8 {
		return fromName + " cannot be cast to " + toName
	}
	where := fromName + " is in " + moduleOf(from.Class) + "; " + toName + " is in " + moduleOf(to.Class)
	if moduleOf(from.Class) == moduleOf(to.Class) {
		where = fromName + " and " + toName + " are in " + moduleOf(to.Class)
	}
	return "class " + fromName + " cannot be cast to class " + toName + " (" + where + ")"
}

func moduleOf(class *ir.Class) string {
	for class.Element.Class != nil {
		class = class.Element.Class
	}
	if class.Element.Kind == ir.Void && !strings.HasPrefix(class.Name, "java.") {
		return "unnamed module of loader 'app'"
	}
	return "module java.base of loader 'bootstrap'"
}

// Finalizable names a class of the user's that is in use and overrides finalize, or returns "".
func (m *Machine) Finalizable() string {
	for _, t := range m.Code.Types[1:] {
		if class, ok := t.Class.(*Class); ok && class.User && len(class.Methods("finalize")) > 0 {
			return class.Name
		}
	}
	return ""
}
