package compile

import "poolscope/internal/java/ir"

// libraryOverdraft is how many turns a library loop may run past its fuel. Library
// methods are meant to be atomic, so only one that runs on and on is ever paused.
const libraryOverdraft = 1 << 20

func (c *compiler) stmt(s ir.Stmt) {
	if s == nil {
		return
	}
	defer c.release(c.mark())
	switch s := s.(type) {
	case *ir.Block:
		if s == nil {
			return
		}
		c.moveTo(s.Line)
		c.declare(s.Vars...)
		c.stmts(s.Stmts)
		c.hide(s.Vars)
	case *ir.Eval:
		c.begin(s.Line)
		c.discard(s.X)
	case *ir.If:
		c.begin(s.Line)
		c.choose(s.Cond, func() { c.stmt(s.Then) }, s.Else != nil, func() { c.stmt(s.Else) })
	case *ir.Loop:
		c.loop(s)
	case *ir.Labeled:
		c.labeled(s)
	case *ir.Break:
		c.begin(s.Line)
		c.breakTo(s.Target)
	case *ir.Switch:
		c.begin(s.Line)
		c.switchOn(s)
	case *ir.Return:
		if s != c.closingBrace {
			c.begin(s.Line)
		}
		c.leave(s.Value)
	case *ir.Throw:
		c.begin(s.Line)
		c.emitFor(s.Value, 0, Throw, c.value(s.Value), 0, 0)
	case *ir.Try:
		c.try(s)
	case *ir.Sync:
		c.begin(s.Line)
		c.sync(s)
	}
}

func (c *compiler) stmts(list []ir.Stmt) {
	for _, s := range list {
		c.stmt(s)
	}
}

func (c *compiler) moveTo(line int) {
	if line != 0 {
		c.place.Line = int32(line)
	}
}

// begin starts a statement. Statements that share a line share a step.
func (c *compiler) begin(line int) {
	c.moveTo(line)
	if c.visible && line != 0 && c.marked != int32(line) {
		c.marked = int32(line)
		c.emit(Line, c.marked, 0, 0)
	}
}

// choose compiles the two branches of an if statement or a ?: operator.
func (c *compiler) choose(cond ir.Expr, then func(), hasElse bool, otherwise func()) {
	skip := c.branch(cond, false)
	then()
	if hasElse {
		end := c.jump()
		c.land(skip)
		otherwise()
		skip = end
	}
	c.land(skip)
}

// loop puts the test last, so that a turn takes one jump.
func (c *compiler) loop(s *ir.Loop) {
	c.moveTo(s.Line)
	line := int(c.place.Line)
	var enter jumps
	if s.BodyFirst {
		c.marked = 0
	} else {
		c.begin(line)
		enter = c.jump()
	}
	top := c.here()
	c.stmt(s.Body)
	c.moveTo(line)
	if c.visible {
		c.emit(Turn, 0, 0, 0)
	} else {
		c.emit(Turn, -libraryOverdraft, 0, 0)
	}
	c.marked = 0
	c.begin(line)
	c.stmt(s.Update)
	c.land(enter)
	c.moveTo(line)
	if s.Cond == nil {
		c.aim(c.jump(), top)
	} else {
		c.aim(c.branch(s.Cond, true), top)
	}
}

func (c *compiler) switchOn(s *ir.Switch) {
	cases := map[int32]int32{}
	at := c.emit(Switch, c.value(s.Value), 0, c.site(Site{Cases: cases}))
	hasDefault := false
	for _, branch := range s.Cases {
		for _, key := range branch.Keys {
			cases[key] = c.here()
		}
		if branch.Default {
			c.Instrs[at].B, hasDefault = c.here(), true
		}
		c.stmt(branch.Body)
	}
	if !hasDefault {
		c.Instrs[at].B = c.here()
	}
}
