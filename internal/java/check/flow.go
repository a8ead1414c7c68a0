package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A use is a place where the source names a local variable or a blank final field.
type use struct {
	variable *variable
	node     syntax.Node
}

// A flow follows the lowered code of one function to find variables that are read before they are assigned,
// and those that are assigned more than once.
type flow struct {
	*function
	slots       map[any]int // by *ir.Var or *ir.Field, in order of declaration
	state       state
	assignments []assigned
	exits       []exit
}

type assigned struct {
	use
	slot int
}

// An exit is a break, or a return if target is nil, on its way out.
type exit struct {
	target *ir.Labeled
	state  state
}

// checkFlow checks the finished code of a function. The fields have to be assigned by its end.
func (f *function) checkFlow(block *ir.Block, fields []*field, at syntax.Node) {
	if !f.class.isSuspect() && f.lent == nil {
		return
	}
	w := &flow{function: f, slots: map[any]int{}}
	for _, blank := range fields {
		w.slots[blank.ir] = len(w.slots)
	}
	w.stmt(block)
	w.land(nil, 0)
	for slot, blank := range fields {
		if !w.state.isAssigned(slot) {
			f.fail(at, "uninitialized", blank.name)
		}
	}
	for _, l := range f.lent {
		if l.reassigned {
			f.fail(l.capturedAt, "not_effectively_final", l.name)
		}
	}
}

func (w *flow) declare(vars []*ir.Var) {
	for _, v := range vars {
		if _, known := w.slots[v]; !known {
			w.slots[v] = len(w.slots)
		}
	}
}

// followed returns the use and slot of a variable, if the analysis follows it.
func (w *flow) followed(place ir.Expr) (assigned, bool) {
	var key any
	switch place := place.(type) {
	case *ir.Local:
		key = place.Var
	case *ir.Get:
		key = place.Field
	}
	slot, declared := w.slots[key]
	named, isUse := w.uses[place]
	return assigned{named, slot}, declared && isUse
}

func (w *flow) reassign(a assigned) {
	if a.variable.reassigned = true; a.variable.final {
		w.fail(a.node, "assigns_final", a.variable.name)
	}
}

// land joins the exits to a target, among those from an index on, into the current state.
func (w *flow) land(target *ir.Labeled, from int) {
	rest := slices.DeleteFunc(w.exits[from:], func(e exit) bool {
		if e.target == target {
			w.state = w.state.join(e.state)
		}
		return e.target == target
	})
	w.exits = w.exits[:from+len(rest)]
}

func (w *flow) leave(target *ir.Labeled) {
	w.exits = append(w.exits, exit{target, w.state})
	w.state = unreached
}

func (w *flow) stmts(vars []*ir.Var, stmts []ir.Stmt) {
	w.declare(vars)
	for _, stmt := range stmts {
		w.stmt(stmt)
	}
}

func (w *flow) stmt(stmt ir.Stmt) {
	switch stmt := stmt.(type) {
	case *ir.Block:
		w.stmts(stmt.Vars, stmt.Stmts)
	case *ir.Eval:
		w.exprs(stmt.X)
	case *ir.If:
		w.branches(stmt.Cond, func() { w.stmt(stmt.Then) }, func() { w.stmt(stmt.Else) })
	case *ir.Loop:
		w.loop(stmt)
	case *ir.Labeled:
		from := len(w.exits)
		w.stmt(stmt.Body)
		w.land(stmt, from)
	case *ir.Break:
		w.leave(stmt.Target)
	case *ir.Return:
		w.exprs(stmt.Value)
		w.leave(nil)
	case *ir.Throw:
		w.exprs(stmt.Value)
		w.state = unreached
	case *ir.Sync:
		w.exprs(stmt.Lock)
		w.stmt(stmt.Body)
	case *ir.Switch:
		w.switchCases(stmt)
	case *ir.Try:
		w.tryBlocks(stmt)
	}
}

func (w *flow) branches(cond ir.Expr, then, otherwise func()) {
	whenTrue, whenFalse := w.cond(cond)
	w.state = whenTrue
	then()
	afterThen := w.state
	w.state = whenFalse
	otherwise()
	w.state = w.state.join(afterThen)
}

func (w *flow) loop(loop *ir.Loop) {
	outside, first := len(w.slots), len(w.assignments)
	if loop.BodyFirst {
		w.stmt(loop.Body)
	}
	after := unreached
	if loop.Cond != nil {
		w.state, after = w.cond(loop.Cond)
	}
	if !loop.BodyFirst {
		w.stmt(loop.Body)
		w.stmt(loop.Update)
	}
	for _, a := range w.assignments[first:] {
		if a.slot < outside && w.state.maybe.has(a.slot) {
			w.reassign(a)
		}
	}
	w.state = after
}

func (w *flow) switchCases(stmt *ir.Switch) {
	w.exprs(stmt.Value)
	entry := w.state
	w.state = unreached
	for _, c := range stmt.Cases {
		w.state = w.state.join(entry)
		w.stmt(c.Body)
	}
	if !slices.ContainsFunc(stmt.Cases, func(c ir.Case) bool { return c.Default }) {
		w.state = w.state.join(entry)
	}
}

func (w *flow) tryBlocks(stmt *ir.Try) {
	before, first, firstExit := w.state, len(w.assignments), len(w.exits)
	// An exception may come after any of the assignments so far, or before all of them.
	interrupted := func() state {
		s := before
		for _, a := range w.assignments[first:] {
			s.maybe = s.maybe.with(a.slot)
		}
		return s
	}
	w.stmt(stmt.Body)
	end, caught := w.state, interrupted()
	for _, handler := range stmt.Catches {
		w.state = caught
		w.stmt(handler.Body)
		end = end.join(w.state)
	}
	if stmt.Finally != nil {
		lastExit := len(w.exits)
		w.state = interrupted()
		w.stmt(stmt.Finally)
		for i := firstExit; i < lastExit; i++ {
			w.exits[i].state = w.exits[i].state.then(w.state)
		}
		end = end.then(w.state)
	}
	w.state = end
}
