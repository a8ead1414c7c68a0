package compile

import (
	"slices"

	"poolscope/internal/java/ir"
)

// scope is a statement that a break or return may leave.
type scope struct {
	label  *ir.Labeled
	breaks jumps
	// cleanUp emits what must run on the way out, if anything. It stands under the guard outer.
	cleanUp func()
	outer   int32
}

func (c *compiler) within(s *scope, body func()) {
	c.scopes = append(c.scopes, s)
	body()
	c.scopes = c.scopes[:len(c.scopes)-1]
}

func (c *compiler) labeled(s *ir.Labeled) {
	inner := &scope{label: s}
	c.within(inner, func() { c.stmt(s.Body) })
	c.land(inner.breaks)
}

// unwind emits the clean-ups of the scopes inside a label, or of all scopes, and returns the label's scope.
func (c *compiler) unwind(label *ir.Labeled) *scope {
	guard := c.place.Guard
	defer func() { c.place.Guard = guard }()
	for _, s := range slices.Backward(c.scopes) {
		if s.cleanUp != nil {
			c.place.Guard = s.outer
			s.cleanUp()
		} else if s.label == label {
			return s
		}
	}
	return nil
}

func (c *compiler) breakTo(label *ir.Labeled) {
	target := c.unwind(label)
	target.breaks = append(target.breaks, c.jump()...)
}

func (c *compiler) leave(value ir.Expr) {
	switch {
	case value == nil:
		c.unwind(nil)
		c.emit(ReturnVoid, 0, 0, 0)
	case slices.ContainsFunc(c.scopes, func(s *scope) bool { return s.cleanUp != nil }):
		// A finally block may use any register that was free when its try began.
		result := c.reserve(value.StaticType().Kind)
		c.store(value, result)
		c.unwind(nil)
		c.emit(Return, result, 0, 0)
	default:
		c.emit(Return, c.value(value), 0, 0)
	}
}

// guarded compiles body under a new guard, and returns that guard for its handlers to be added.
func (c *compiler) guarded(body func()) int32 {
	outer, guard := c.place.Guard, int32(len(c.Guards))
	c.Guards = append(c.Guards, Guard{Outer: outer})
	c.place.Guard = guard
	body()
	c.place.Guard = outer
	return guard
}

// handle makes the next instruction a handler.
func (c *compiler) handle(guard int32, class *ir.Class, register int32) {
	c.Guards[guard].Handlers = append(c.Guards[guard].Handlers, Handler{class, register, c.here()})
}

// protect runs cleanUp however body ends, and returns the jump that the normal end takes.
func (c *compiler) protect(body, cleanUp func()) jumps {
	thrown := c.temp(ir.Ref)
	var guard int32
	c.within(&scope{cleanUp: cleanUp, outer: c.place.Guard}, func() { guard = c.guarded(body) })
	cleanUp()
	end := c.jump()
	c.handle(guard, nil, thrown)
	cleanUp()
	c.emit(Throw, thrown, 0, 0)
	return end
}

// try compiles a finally block once, as a subroutine, so that nesting cannot multiply the code.
func (c *compiler) try(s *ir.Try) {
	if s.Finally == nil {
		c.catches(s)
		return
	}
	wayBack := c.temp(ir.Int)
	var calls jumps
	end := c.protect(func() { c.catches(s) }, func() { calls = append(calls, c.emit(Gosub, wayBack, 0, 0)) })
	c.land(calls)
	c.stmt(s.Finally)
	c.emit(Back, wayBack, 0, 0)
	c.land(end)
}

func (c *compiler) catches(s *ir.Try) {
	guard := c.guarded(func() { c.stmt(s.Body) })
	var end jumps
	for _, catch := range s.Catches {
		end = append(end, c.jump()...)
		mark := c.mark()
		c.declare(catch.Var)
		for _, class := range catch.Classes {
			c.handle(guard, class, c.registers[catch.Var])
		}
		c.show(catch.Var)
		c.marked = 0
		c.begin(catch.Line)
		c.stmt(catch.Body)
		c.hide([]*ir.Var{catch.Var})
		c.release(mark)
	}
	c.land(end)
}

func (c *compiler) sync(s *ir.Sync) {
	lock := c.temp(ir.Ref)
	c.store(s.Lock, lock)
	c.access(c.visible)
	c.emitFor(s.Lock, 0, Lock, lock, 0, 0)
	c.land(c.protect(func() { c.stmt(s.Body) }, func() { c.emit(Unlock, lock, 0, 0) }))
}

// initializer compiles a static initialiser, which must tell the machine how it ended.
func (c *compiler) initializer(body *ir.Block) {
	thrown := c.temp(ir.Ref)
	var guard int32
	done := &scope{cleanUp: func() { c.emit(InitDone, 0, 0, 0) }}
	c.within(done, func() { guard = c.guarded(func() { c.stmt(body) }) })
	c.handle(guard, nil, thrown)
	c.emit(InitFailed, thrown, 0, 0)
}
