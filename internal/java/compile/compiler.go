package compile

import (
	"slices"

	"poolscope/internal/java/ir"
)

// compiler holds the state of one method's translation.
type compiler struct {
	Code
	method *ir.Method
	linker Linker
	// visible code is the user's own, and is stepped through line by line.
	visible bool

	place Place
	// marked is the line of the latest Line instruction.
	marked int32
	scopes []*scope
	// closingBrace is the return that ends a void method. It does nothing worth a step.
	closingBrace *ir.Return

	holdsRef  []bool
	inUse     []int32
	free      []int32
	reserved  uint64
	registers map[*ir.Var]int32
	// shown finds a variable's entry in Vars once it has been given a value.
	shown map[*ir.Var]int
}

// Method compiles a method that has a body.
func Method(method *ir.Method, linker Linker) (*Code, error) {
	body, err := method.Body()
	if err != nil {
		return nil, err
	}
	c := newCompiler(method, linker)
	for _, param := range body.Params {
		c.declare(param)
		c.show(param)
	}
	if statements := flatten(nil, body.Block); method.Result.Kind == ir.Void && len(statements) > 0 {
		c.closingBrace, _ = statements[len(statements)-1].(*ir.Return)
	}
	if c.visible {
		c.emit(Turn, 0, 0, 0)
	}
	if method.Name == "<clinit>" {
		c.initializer(body.Block)
	} else {
		c.stmt(body.Block)
	}
	c.hide(body.Params)
	return c.finish(), nil
}

// Wrapper compiles a method that does nothing but call a native one, for callers that need a frame.
func Wrapper(method *ir.Method) *Code {
	c := newCompiler(method, nil)
	var args []int32
	if !method.Flags.Has(ir.Static) {
		args = append(args, c.temp(ir.Ref))
	}
	for _, param := range method.Params {
		args = append(args, c.temp(param.Kind))
	}
	result := c.temp(method.Result.Kind)
	c.emit(Call, result, 0, c.site(Site{Method: method, Args: args}))
	c.emit(Return, result, 0, 0)
	return c.finish()
}

// Visible reports whether a method is the user's own, as opposed to the library's or one that has no source.
func Visible(method *ir.Method) bool {
	return method.Host.User && !method.Flags.Has(ir.Hidden)
}

func newCompiler(method *ir.Method, linker Linker) *compiler {
	return &compiler{
		Code:   Code{Guards: make([]Guard, 1)},
		method: method, linker: linker, visible: Visible(method),
		place:     Place{Line: int32(method.Line)},
		registers: map[*ir.Var]int32{}, shown: map[*ir.Var]int{},
	}
}

func (c *compiler) finish() *Code {
	code := c.Code
	code.Registers = len(c.holdsRef)
	for i := range code.Places {
		code.Places[i].InUse |= c.reserved
	}
	for register, isRef := range c.holdsRef {
		if isRef {
			code.Refs = append(code.Refs, register)
		}
	}
	return &code
}

func (c *compiler) here() int32 { return int32(len(c.Instrs)) }

func (c *compiler) emit(op Op, a, b, operand int32) int32 {
	c.Instrs = append(c.Instrs, Instr{op, a, b, operand})
	c.Places = append(c.Places, c.place)
	return c.here() - 1
}

// emitFor emits an instruction that can throw, on behalf of an expression that may have a line of its own.
func (c *compiler) emitFor(source ir.Expr, line int, op Op, a, b, operand int32) {
	place := &c.Places[c.emit(op, a, b, operand)]
	place.Source = source
	if line != 0 {
		place.Line = int32(line)
	}
}

func (c *compiler) site(site Site) int32 {
	c.Sites = append(c.Sites, site)
	return int32(len(c.Sites) - 1)
}

// jumps is a list of instructions whose target is not known yet.
type jumps []int32

func (c *compiler) jump() jumps { return jumps{c.emit(Jump, 0, 0, 0)} }

func (c *compiler) aim(list jumps, target int32) {
	for _, at := range list {
		c.Instrs[at].C = target
	}
}

func (c *compiler) land(list jumps) { c.aim(list, c.here()) }

func (c *compiler) fresh(kind ir.Kind) int32 {
	c.holdsRef = append(c.holdsRef, kind == ir.Ref)
	return int32(len(c.holdsRef) - 1)
}

// reserve returns a register that nothing else will ever use.
func (c *compiler) reserve(kind ir.Kind) int32 {
	register := c.fresh(kind)
	c.reserved |= 1 << register
	return register
}

// temp returns a register that is in use until the next release to an earlier mark.
func (c *compiler) temp(kind ir.Kind) (register int32) {
	if i := slices.IndexFunc(c.free, func(r int32) bool { return c.holdsRef[r] == (kind == ir.Ref) }); i >= 0 {
		register = c.free[i]
		c.free = slices.Delete(c.free, i, i+1)
	} else {
		register = c.fresh(kind)
	}
	c.inUse = append(c.inUse, register)
	c.place.InUse |= 1 << register
	return register
}

func (c *compiler) mark() int { return len(c.inUse) }

func (c *compiler) release(mark int) {
	for _, register := range c.inUse[mark:] {
		c.place.InUse &^= 1 << register
		c.free = append(c.free, register)
	}
	c.inUse = c.inUse[:mark]
}

func (c *compiler) declare(vars ...*ir.Var) {
	for _, v := range vars {
		c.registers[v] = c.temp(v.Type.Kind)
	}
}

// show lets the debugger see a variable from here on.
func (c *compiler) show(v *ir.Var) {
	if _, already := c.shown[v]; c.visible && v.Name != "" && !already {
		c.shown[v] = len(c.Vars)
		c.Vars = append(c.Vars, Var{Var: v, Register: c.registers[v], Start: c.here()})
	}
}

func (c *compiler) hide(vars []*ir.Var) {
	for _, v := range vars {
		if i, ok := c.shown[v]; ok {
			c.Vars[i].End = c.here()
		}
	}
}
