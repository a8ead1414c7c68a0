package syntax

// Expr is an expression node. A *Type is one too, before "::".
type Expr = Node

// Stmt is a statement node. A *Class is one too.
type Stmt = Node

// LiteralKind is the type of a literal.
type LiteralKind uint8

// The types of literal.
const (
	NullLiteral LiteralKind = iota
	BooleanLiteral
	CharLiteral
	IntLiteral
	LongLiteral
	FloatLiteral
	DoubleLiteral
	StringLiteral
)

type (
	// Literal is a literal. Text is UTF-8, with a lone surrogate in its three-byte form.
	Literal struct {
		Span
		Kind  LiteralKind
		Int   int64
		Float float64
		Text  string
	}

	// Select is X.Name. A name on its own is an *Ident.
	Select struct {
		Span
		X    Expr
		Name Ident
	}

	// This is "this" or "super", perhaps after the name of a class.
	This struct {
		Span
		Qualifier *Type
		Super     bool
	}

	// ClassLiteral is Type.class.
	ClassLiteral struct {
		Span
		Type *Type
	}

	// Paren is (X).
	Paren struct {
		Span
		X Expr
	}

	// Index is X[Index].
	Index struct {
		Span
		X, Index Expr
	}

	// Call is X.<TypeArgs>Name(Args), where X may be nil. Name is "this" or "super" in a call of a constructor.
	Call struct {
		Span
		X        Expr
		TypeArgs []*Type
		Name     Ident
		Args     []Expr
	}

	// New is Outer.new Type(Args) Body, where Outer and Body may be nil.
	New struct {
		Span
		Outer Expr
		Type  *Type
		Args  []Expr
		Body  *Class
	}

	// NewArray makes an array of Type from either Lengths or Init.
	NewArray struct {
		Span
		Type    *Type
		Lengths []Expr
		Init    *ArrayInit
	}

	// ArrayInit is {Elements}.
	ArrayInit struct {
		Span
		Elements []Expr
	}

	// Unary is a prefix or postfix operation.
	Unary struct {
		Span
		Op      string
		X       Expr
		Postfix bool
	}

	// Binary is X followed by operations that apply from left to right. So a long sum is not a deep tree.
	Binary struct {
		Span
		X    Expr
		Rest []Operation
	}

	// Operation is one step of a Binary. Its span is the operator's. Y is a *Pattern after instanceof.
	Operation struct {
		Span
		Op string
		Y  Expr
	}

	// Assign is Target Op= Value, where Op may be empty.
	Assign struct {
		Span
		Op            string
		Target, Value Expr
	}

	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Span
		Cond, Then, Else Expr
	}

	// Cast is (Types) X, with several types for an intersection.
	Cast struct {
		Span
		Types []*Type
		X     Expr
	}

	// Lambda is Params -> Body, where Body is an expression or a *Block.
	Lambda struct {
		Span
		Params       []*Variable
		Body         Node
		ReturnsValue bool // the block has "return x;"
		ReturnsVoid  bool // the block has "return;"
	}

	// MethodRef is X::Name, where Name may be "new".
	MethodRef struct {
		Span
		X        Expr
		TypeArgs []*Type
		Name     Ident
	}

	// Pattern is a type, a type with a Binding, or a record pattern. Type is nil for "var" and "_".
	Pattern struct {
		Span
		Type       *Type
		Binding    *Variable
		Record     bool
		Components []*Pattern
	}
)

type (
	// Block is {Stmts}. An empty statement is an empty Block.
	Block struct {
		Span
		Stmts []Stmt
	}

	// Locals declares local variables.
	Locals struct {
		Span
		Vars []*Variable
	}

	// ExprStmt is an expression used as a statement.
	ExprStmt struct {
		Span
		X Expr
	}

	// If is a whole chain of "if" and "else if". Else may be nil.
	If struct {
		Span
		Arms []Arm
		Else Stmt
	}

	// Arm is one condition of an If with its statement.
	Arm struct {
		Cond Expr
		Then Stmt
	}

	// Loop is a while, do or basic for statement. Cond may be nil.
	Loop struct {
		Span
		Init, Update []Stmt
		Cond         Expr
		Body         Stmt
		BodyFirst    bool
	}

	// ForEach is for (Var : Over) Body.
	ForEach struct {
		Span
		Var  *Variable
		Over Expr
		Body Stmt
	}

	// Labeled is Label: Body.
	Labeled struct {
		Span
		Label string
		Body  Stmt
	}

	// Jump is a break or continue, perhaps with a Label.
	Jump struct {
		Span
		Keyword, Label string
	}

	// Exit is a return, yield or throw. Value may be nil in a return.
	Exit struct {
		Span
		Keyword string
		Value   Expr
	}

	// Assert is assert Cond : Message, where Message may be nil.
	Assert struct {
		Span
		Cond, Message Expr
	}

	// Sync is synchronized (Lock) Body.
	Sync struct {
		Span
		Lock Expr
		Body *Block
	}

	// Try is a try statement. A resource that is only an expression has no name.
	Try struct {
		Span
		Resources []*Variable
		Body      *Block
		Catches   []*CatchClause
		Finally   *Block
	}

	// CatchClause is catch (Types Var) Body.
	CatchClause struct {
		Types []*Type
		Var   *Variable
		Body  *Block
	}

	// Switch is a switch statement or expression. In an expression, "-> x;" reads as "-> yield x;".
	Switch struct {
		Span
		Value Expr
		Cases []*Case
	}

	// Case is one "case" or "default" with its statements. A label is an expression or a *Pattern.
	Case struct {
		Span
		Labels  []Expr
		Default bool
		Guard   Expr
		Arrow   bool
		Body    []Stmt
	}
)

// IsStatement reports whether an expression may stand as a statement.
func IsStatement(x Expr) bool {
	switch x := x.(type) {
	case *Assign, *Call, *New:
		return true
	case *Unary:
		return x.Op == "++" || x.Op == "--"
	}
	return false
}

// AsType reads a name or a chain of names as a type. It returns nil for any other expression.
func AsType(x Expr) *Type {
	switch x := x.(type) {
	case *Type:
		return x
	case *Ident:
		return &Type{Span: x.Span, Name: x.Name}
	case *Select:
		if qualifier := AsType(x.X); qualifier != nil {
			return &Type{Span: x.Span, Name: x.Name.Name, Of: qualifier}
		}
	}
	return nil
}
