package ir

// Expr is one of the pointer types in this file. Operands are evaluated from left to right, in the order
// of the fields; mind that a later operand may assign a variable that an earlier one read, as in i + (i = 2).
//
// Boolean, byte, short and char values are ints in their range, so they pass for an int without a Convert.
// A Line is where an exception from the node is reported, or 0 for the current line.
type Expr interface{ StaticType() Type }

// Typed gives an expression its type.
type Typed struct{ Type Type }

// StaticType returns the type of the value.
func (t Typed) StaticType() Type { return t.Type }

// Const is a primitive constant, or null if its kind is Ref.
type Const struct {
	Typed
	Int   int64   // Boolean (0 or 1) to Long
	Float float64 // Float (already rounded to 32 bits) and Double
}

// Text is an interned string constant, in UTF-8. A lone surrogate takes its three-byte form (WTF-8).
type Text struct {
	Typed
	Value string
}

// ClassOf is a class literal.
type ClassOf struct {
	Typed
	Of Type
}

// Local reads a variable.
type Local struct{ Var *Var }

// StaticType returns the type of the variable.
func (l *Local) StaticType() Type { return l.Var.Type }

// Get reads a field. Object is nil for a static one.
type Get struct {
	Object Expr
	Field  *Field
	Line   int
}

// StaticType returns the type of the field.
func (g *Get) StaticType() Type { return g.Field.Type }

// Index reads an array element.
type Index struct {
	Typed
	Array, Index Expr
	Line         int
}

// Length reads the length of an array.
type Length struct {
	Typed
	Array Expr
	Line  int
}

// Assign evaluates the operands of Target (a *Local, *Get or *Index), then Value, stores it and yields it.
type Assign struct{ Target, Value Expr }

// StaticType returns the type of the target.
func (a *Assign) StaticType() Type { return a.Target.StaticType() }

// Op is an operator.
type Op uint8

// The operators.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Rem
	Shl
	Shr
	Ushr
	And // And, Or and Xor also take booleans
	Or
	Xor
	Eq // Eq and Ne also take booleans and references
	Ne
	Lt
	Le
	Gt
	Ge
	AndAlso // &&
	OrElse  // ||
	Neg
	Not // of a boolean; ~x is x ^ -1
)

// Unary applies Neg or Not.
type Unary struct {
	Typed
	Op Op
	X  Expr
}

// Binary applies an operator to two operands of the kind Operands: Boolean, Int, Long, Float, Double or Ref.
// The right operand of a shift is always an int, not yet masked.
type Binary struct {
	Typed
	Op       Op
	Operands Kind
	X, Y     Expr
	Line     int
}

// Cond is the ?: operator.
type Cond struct {
	Typed
	Cond, Then, Else Expr
}

// Convert is Java's cast from one numeric kind to any other.
type Convert struct {
	Typed
	X Expr
}

// Cast throws ClassCastException unless X is null or an instance of Type.Class.
type Cast struct {
	Typed
	X    Expr
	Line int
}

// InstanceOf tests the class of X, and is false for null.
type InstanceOf struct {
	Typed
	X     Expr
	Class *Class
}

// Concat makes a new string of its parts. Each is a primitive, formatted by its static kind,
// or a String, which may be null. Other objects have been passed through String.valueOf.
type Concat struct {
	Typed
	Parts []Expr
}

// Call calls a method. Unless that is Static, Args[0] is the receiver and must not be null.
// Boxing is a Call of valueOf, unboxing a Call of intValue or its kin.
type Call struct {
	Method *Method
	Args   []Expr
	// Virtual asks for the receiver's Dispatch(Method). It is false for static, private and
	// final methods, methods of final classes, super calls and constructors.
	Virtual bool
	Line    int
}

// StaticType returns the result type of the method.
func (c *Call) StaticType() Type { return c.Method.Result }

// New allocates an instance of Type.Class, stores Presets in it, calls Constructor and yields the instance.
//
// A lambda or method reference is a New of its own Lambda class, with its captures as Presets and
// a nil Constructor. If it has no Presets either, a JVM yields the same instance every time.
type New struct {
	Typed
	Presets     []Preset
	Constructor *Method
	Args        []Expr // without the receiver
	Line        int
}

// Preset is a field that is set before the constructor runs: the outer instance,
// a captured variable, the name or ordinal of an enum constant.
type Preset struct {
	Field *Field
	Value Expr
}

// NewArray makes an array of the class Type.Class, with nested arrays for each further length.
type NewArray struct {
	Typed
	Lengths []Expr
	Line    int
}

// ArrayOf makes an array of the class Type.Class that holds Elements.
type ArrayOf struct {
	Typed
	Elements []Expr
}

// Let runs statements and then yields Value, which may be void. Vars live until it ends.
// The statements may be of any kind (a switch expression puts them here), but no Break or Return leaves the Let.
type Let struct {
	Vars  []*Var
	Stmts []Stmt
	Value Expr
}

// StaticType returns the type of the value.
func (l *Let) StaticType() Type { return l.Value.StaticType() }
