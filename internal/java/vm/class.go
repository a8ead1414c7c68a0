package vm

import (
	"maps"
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// Class is a class that has been laid out.
type Class struct {
	*ir.Class
	Super *Class
	// Type is the heap type of instances.
	Type *sim.Type

	// libraryFields gives the offset from the header of each instance field that a library class declares.
	libraryFields map[string]int
}

// Class returns the library class with a binary name.
func (m *Machine) Class(name string) *Class {
	class := m.program.Class(name)
	if class == nil {
		panic("vm: the library has no class " + name)
	}
	return m.link(class)
}

func (m *Machine) arrayOf(element ir.Type) *Class { return m.link(m.program.ArrayOf(element)) }

func (m *Machine) link(source *ir.Class) *Class {
	if class := m.classes[source]; class != nil {
		return class
	}
	class := &Class{Class: source, libraryFields: map[string]int{}}
	class.Type = m.Code.AddType(&sim.Type{Name: source.Name, Class: class})
	m.classes[source] = class
	if super := source.Shape().Super; super != nil {
		class.Super = m.link(super)
		class.Type.Layout.Refs = slices.Clone(class.Super.Type.Layout.Refs)
		maps.Copy(class.libraryFields, class.Super.libraryFields)
	}
	return class
}
