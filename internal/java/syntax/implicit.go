package syntax

import (
	"slices"
	"strings"
)

// addImplicitMembers writes out the members that Java or an annotation adds to a named class.
func (f *File) addImplicitMembers(class *Class) {
	switch class.Kind {
	case InterfaceKind:
		class.Modifier |= Abstract | Static
		return
	case EnumKind:
		class.Modifier |= Static
		f.addEnumMembers(class)
	case RecordKind:
		class.Modifier |= Static | Final
		f.addRecordMembers(class)
	}
	f.expandAnnotations(class)
	if !class.hasConstructor() {
		class.Methods = append(class.Methods, constructorOf(class))
	}
}

func (c *Class) hasConstructor() bool {
	return slices.ContainsFunc(c.Methods, func(m *Method) bool { return m.Name == Constructor })
}

func constructorOf(class *Class) *Method {
	return &Method{
		Ident: Ident{class.Span, Constructor}, Modifiers: Modifiers{Modifier: Public | Generated},
		Params: class.Components, Compact: class.Kind == RecordKind, Body: parsedBody(&Block{Span: class.Span}),
	}
}

// addMissing adds generated methods unless the class has its own.
func addMissing(class *Class, methods []*Method) {
	for _, method := range methods {
		declared := func(m *Method) bool {
			return m.Name == method.Name && slices.EqualFunc(m.Params, method.Params, sameWrittenType)
		}
		if !slices.ContainsFunc(class.Methods, declared) {
			class.Methods = append(class.Methods, method)
		}
	}
}

func sameWrittenType(a, b *Variable) bool {
	x, y := a.Type, b.Type
	for x.Kind == ArrayType && y.Kind == ArrayType {
		x, y = x.Of, y.Of
	}
	return x.Name == y.Name
}

// Variables that generated code may read: the dotted name of the class around it, with and without its package.
const (
	CanonicalName = "$canonicalName"
	NestedName    = "$nestedName"
)

func (f *File) addEnumMembers(class *Class) {
	var names []string
	for _, field := range class.Fields {
		if field.EnumConstant {
			names = append(names, field.Name)
		}
	}
	members := strings.NewReplacer("ENUM", class.Name, "CONSTANTS", strings.Join(names, ",")).Replace(`
		public static ENUM[] values() { return new ENUM[] {CONSTANTS}; }
		public static ENUM valueOf(java.lang.String name) {
			for (ENUM constant : values()) if (constant.name().equals(name)) return constant;
			if (name == null) throw new java.lang.NullPointerException("Name is null");
			throw new java.lang.IllegalArgumentException("No enum constant " + ` + CanonicalName + ` + "." + name);
		}`)
	addMissing(class, f.Generate(members, class.Span).Methods)
}

func (f *File) addRecordMembers(class *Class) {
	var accessors, same, hash strings.Builder
	var shown []string
	for _, component := range class.Components {
		name := component.Name
		field := &Field{Variable: Variable{Ident: component.Ident, Modifiers: Modifiers{Modifier: Private | Final | Generated}, Type: component.Type}}
		class.Fields = append(class.Fields, field)
		accessors.WriteString("public void " + name + "() { return this." + name + "; }")
		same.WriteString(" && java.util.Objects.equals(this." + name + ", that." + name + ")")
		hash.WriteString("hash = 31 * hash + java.util.Objects.hashCode(this." + name + ");")
		shown = append(shown, name+`=" + this.`+name+` + "`)
	}
	methods := f.Generate(accessors.String()+`
		public final boolean equals(java.lang.Object other) { return other instanceof `+class.Name+` that`+same.String()+`; }
		public final int hashCode() { int hash = 0; `+hash.String()+` return hash; }
		public final java.lang.String toString() { return "`+class.Name+"["+strings.Join(shown, ", ")+`]"; }`, class.Span).Methods
	for i, component := range class.Components {
		methods[i].Result = component.Type
	}
	addMissing(class, append(methods, constructorOf(class)))
}
