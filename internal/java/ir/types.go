package ir

// Kind is a primitive type, void, or any reference.
type Kind uint8

// The kinds. The numeric ones stand in order of width.
const (
	Void Kind = iota
	Boolean
	Byte
	Short
	Char
	Int
	Long
	Float
	Double
	Ref
)

var kindNames = [...]string{"void", "boolean", "byte", "short", "char", "int", "long", "float", "double", "reference"}

// String returns the Java keyword of a primitive kind.
func (k Kind) String() string { return kindNames[k] }

// Type is an erased type. Class is set when Kind is Ref, except in the type of the null literal.
type Type struct {
	Kind  Kind
	Class *Class
}

// String returns a keyword, or a simple name such as "Entry" or "int[]".
func (t Type) String() string {
	if t.Class != nil {
		return t.Class.SimpleName
	}
	return t.Kind.String()
}

// Flags holds modifiers, and facts about a declaration that have no keyword.
type Flags uint16

// The flags.
const (
	Public Flags = 1 << iota
	Private
	Static
	Final
	Abstract
	Native
	Volatile
	Synchronized // informative: the body is already wrapped in a Sync, unless the method is Native
	Interface
	Enum
	Record
	Lambda    // the class of a lambda or method reference, or its one method
	Synthetic // not in the source: a capture field, a default constructor, a record's toString
	Hidden    // a method that stack traces leave out: a bridge, a method reference, the entry
)

// Has reports whether any of the wanted flags is set.
func (f Flags) Has(wanted Flags) bool { return f&wanted != 0 }
