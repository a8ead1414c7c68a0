package ir

// Program is a checked program together with the library that it may reach.
type Program struct {
	// Entry is a static method without parameters. It calls main, the @Test methods or the
	// @Bean method, and is Hidden. Bare statements become the main method of a class Main.
	Entry *Method
	// Files names the user's source files, in the order given.
	Files []string
	Loader
}

// Loader finds classes.
type Loader interface {
	// Class returns the library class with a binary name such as "java.util.Map$Entry", or nil.
	Class(name string) *Class
	// ArrayOf returns the one class of arrays of an element type.
	ArrayOf(element Type) *Class
}

// Class is a class, an interface or an array class. There is one *Class for each.
type Class struct {
	ID         int    // counts from 0 in order of first mention, for tables
	Name       string // as Class.getName gives it: "demo.Main$1", "[I"; "Main$$Lambda" for a lambda
	SimpleName string // as Class.getSimpleName gives it; empty for an anonymous class
	User       bool   // declared in the user's program
	Element    Type   // of an array class; otherwise its Kind is Void
	Definition
}

// Definition is the part of a class that is read on demand. Results are cached.
type Definition interface {
	// Shape returns supertypes and fields.
	Shape() *Shape
	// Methods returns the methods with a name that the class itself declares; "<init>" gives the constructors.
	Methods(name string) []*Method
	// MethodNames lists the names that Methods knows.
	MethodNames() []string
	// Dispatch returns what a virtual call of method runs on an instance of exactly this class:
	// an override, an inherited or default method, or a bridge that casts arguments.
	// It walks the hierarchy, so callers cache the answer. It returns nil if there is no implementation.
	Dispatch(method *Method) *Method
}

// Shape is what it takes to lay out, initialise and test instances of a class.
type Shape struct {
	Flags      Flags
	Super      *Class   // nil only for Object; Object for interfaces and arrays
	Interfaces []*Class // the direct ones
	Fields     []*Field // declared here, static or not; static constants are folded away and absent
	// Initializer is the static method "<clinit>", or nil. The machine runs it, after the superclass's,
	// before the first New, static Call or static field access of the class.
	Initializer *Method
	SourceFile  string // as a stack trace shows it: "Main.java"
	File        int    // index in Program.Files, for a user's class
}

// Field is a field. There is one *Field for each.
type Field struct {
	Owner *Class
	Name  string
	Type  Type
	Flags Flags
}

// Method is a method or constructor. There is one *Method for each.
type Method struct {
	Owner *Class
	// Host is the class that a stack trace names. It is Owner, except for the method of a lambda,
	// which is called "lambda$main$0" and hosted by the class around it.
	Host   *Class
	Name   string // "<init>" for a constructor
	Params []Type // without the receiver
	Result Type
	Flags  Flags
	Line   int
	// Body lowers the method on the first call. It is nil for Abstract and Native methods.
	// It fails only on a mistake in the library: users' code has been checked already.
	Body func() (*Body, error)
}

// Signature returns the name and simple parameter types, as in "indexOf(String,int)" or "<init>(char[])".
func (m *Method) Signature() string {
	text := m.Name + "("
	for i, param := range m.Params {
		if i > 0 {
			text += ","
		}
		text += param.String()
	}
	return text + ")"
}

// Body is the code of a method. Control never runs off its end: a void method ends in a Return.
type Body struct {
	Params []*Var // the receiver first, unless the method is Static
	Block  *Block
}

// Var is a parameter, local variable or temporary of one method. It is always written before it is read.
// It is declared by exactly one of Body.Params, Block.Vars, Let.Vars and Catch.Var.
type Var struct {
	Name string // empty for a temporary, which the debugger hides; "this" for the receiver
	Type Type
	Line int // of the declaration: the debugger shows the variable after this line
}
