package syntax

import "sync"

// Unit is what one Java file holds. A "package" line in the middle of a source starts another.
type Unit struct {
	Package string
	Imports []Import
	Classes []*Class
	// Implicit, also in Classes, holds the methods, fields and statements that stood outside any class.
	Implicit *Class
}

// Import is an import declaration. Name is "*" for an import on demand.
type Import struct {
	Span
	Static    bool
	Qualifier string
	Name      string
}

// Ident is a name where it is declared or selected.
type Ident struct {
	Span
	Name string
}

// Modifier is a set of modifier keywords.
type Modifier uint16

// The modifiers.
const (
	Public Modifier = 1 << iota
	Protected
	Private
	Static
	Final
	Abstract
	Native
	Volatile
	Synchronized
	Default
	Sealed
	Inert     // transient, strictfp and non-sealed, which change nothing here
	Generated // not in the source
)

// Has reports whether any of the wanted modifiers is present.
func (m Modifier) Has(wanted Modifier) bool { return m&wanted != 0 }

// Modifiers is what precedes a declaration.
type Modifiers struct {
	Modifier
	Annotations []*Annotation
}

// Annotation returns the annotation with a simple name, or nil.
func (m *Modifiers) Annotation(name string) *Annotation {
	for _, annotation := range m.Annotations {
		if annotation.Name == name {
			return annotation
		}
	}
	return nil
}

// Annotation is a use of an annotation. Name is its simple name; a lone argument is called "value".
type Annotation struct {
	Span
	Name     string
	Args     map[string]Expr
	Expanded bool // the members or the value that it stands for are in the tree
}

// ClassKind tells the kinds of class apart.
type ClassKind uint8

// The kinds of class. An annotation type is an InterfaceKind.
const (
	PlainKind ClassKind = iota
	InterfaceKind
	EnumKind
	RecordKind
)

// Class is a class declaration or the body of an anonymous class. Its Ident is the name.
// Members that Java declares implicitly, but for an anonymous class's constructor, are present and Generated.
type Class struct {
	Ident
	Modifiers
	Kind       ClassKind
	TypeParams []*TypeParam
	Extends    *Type
	Implements []*Type // or what an interface extends
	Permits    []*Type
	Components []*Variable
	Fields     []*Field // in order, with enum constants and initialiser blocks
	Methods    []*Method
	Classes    []*Class
}

// TypeParam declares a type variable.
type TypeParam struct {
	Ident
	Bounds []*Type
}

// Variable declares a field, local variable, parameter or record component. Type is nil for "var"
// and for a lambda parameter without one. The type of a variable-arity parameter is an array.
type Variable struct {
	Ident
	Modifiers
	Type    *Type
	Varargs bool
	Init    Expr
}

// Field is a field, an enum constant (whose Init is a *New) or, if Block is set, an initialiser block.
type Field struct {
	Variable
	EnumConstant bool
	Ordinal      int
	Block        *Block
}

// Constructor is the name of every constructor.
const Constructor = "<init>"

// Method declares a method or constructor. Result is nil for a constructor.
type Method struct {
	Ident
	Modifiers
	TypeParams []*TypeParam
	Params     []*Variable
	Result     *Type
	Compact    bool // the constructor of a record that assigns the fields after its body
	// Body is nil if there is none. In a library file it parses on the first call, and may Fail.
	Body func() *Block
}

func parsedBody(block *Block) func() *Block { return func() *Block { return block } }

func deferredBody(file *File, offset int) func() *Block {
	return sync.OnceValue(func() *Block { return newParser(file, file.Text, offset).block() })
}

// TypeKind tells the forms of Type apart.
type TypeKind uint8

// The forms of Type.
const (
	NamedType     TypeKind = iota // Of.Name<Args>, where Of may be nil
	PrimitiveType                 // Name, which may be "void"
	ArrayType                     // Of[]
	ExtendsType                   // ? extends Of, or ? if Of is nil
	SuperType                     // ? super Of
)

// Type is a type as written.
type Type struct {
	Span
	Kind    TypeKind
	Name    string
	Of      *Type
	Args    []*Type
	Diamond bool
}
