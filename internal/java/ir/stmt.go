package ir

// Stmt is one of *Block, *Eval, *If, *Loop, *Labeled, *Break, *Switch, *Return, *Throw, *Try and *Sync.
type Stmt interface {
	// SourceLine is the 1-based line in the text as the user gave it, or 0 to stay on the current line.
	SourceLine() int
}

// At gives a statement its line.
type At struct{ Line int }

// SourceLine returns the line.
func (a At) SourceLine() int { return a.Line }

// Block runs statements in order. Vars live until it ends.
type Block struct {
	At
	Vars  []*Var
	Stmts []Stmt
}

// Eval evaluates an expression and drops its value.
type Eval struct {
	At
	X Expr
}

// If chooses a branch. Else may be nil.
type If struct {
	At
	Cond       Expr
	Then, Else Stmt
}

// Loop repeats Body and then Update while Cond holds. Cond and Update may be nil.
// At is the line of the condition.
type Loop struct {
	At
	Cond         Expr
	Body, Update Stmt
	BodyFirst    bool // do-while
}

// Labeled is a statement that a Break can leave. Java's continue leaves a Labeled around the loop's body.
type Labeled struct {
	At
	Body Stmt
}

// Break jumps to just after Target, which encloses it, running Finally blocks and leaving Syncs on the way.
type Break struct {
	At
	Target *Labeled
}

// Switch jumps to the case with the key Value (byte to int), or else the default, or else past its end.
// A case falls through into the next.
type Switch struct {
	At
	Value Expr
	Cases []Case
}

// Case is one entry point of a Switch.
type Case struct {
	Keys    []int32
	Default bool
	Body    Stmt
}

// Return leaves the method. Value is nil in a void method.
type Return struct {
	At
	Value Expr
}

// Throw throws Value, or a NullPointerException if that is null.
type Throw struct {
	At
	Value Expr
}

// Try is Java's try without resources. Finally may be nil; it may be compiled more than once.
type Try struct {
	At
	Body    Stmt
	Catches []Catch
	Finally Stmt
}

// Catch stores an exception of any of Classes in Var and runs Body.
type Catch struct {
	At
	Classes []*Class
	Var     *Var
	Body    Stmt
}

// Sync evaluates Lock once and holds its monitor while Body runs.
type Sync struct {
	At
	Lock Expr
	Body Stmt
}
