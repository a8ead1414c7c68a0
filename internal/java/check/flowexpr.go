package check

import "poolscope/internal/java/ir"

// cond follows a boolean expression and returns the state for each of its values.
func (w *flow) cond(x ir.Expr) (whenTrue, whenFalse state) {
	switch x := x.(type) {
	case *ir.Const:
		if x.Int != 0 {
			return w.state, unreached
		}
		return unreached, w.state
	case *ir.Let:
		w.stmts(x.Vars, x.Stmts)
		return w.cond(x.Value)
	case *ir.Unary:
		whenFalse, whenTrue = w.cond(x.X)
		return whenTrue, whenFalse
	case *ir.Cond:
		whenTrue, whenFalse = unreached, unreached
		branch := func(value ir.Expr) func() {
			return func() {
				t, f := w.cond(value)
				whenTrue, whenFalse = whenTrue.join(t), whenFalse.join(f)
			}
		}
		w.branches(x.Cond, branch(x.Then), branch(x.Else))
		return whenTrue, whenFalse
	case *ir.Binary:
		if x.Op == ir.AndAlso {
			return w.cond(&ir.Cond{Cond: x.X, Then: x.Y, Else: truth(false)})
		}
		if x.Op == ir.OrElse {
			return w.cond(&ir.Cond{Cond: x.X, Then: truth(true), Else: x.Y})
		}
	}
	w.exprs(x)
	return w.state, w.state
}

func (w *flow) exprs(xs ...ir.Expr) {
	for _, x := range xs {
		switch x := x.(type) {
		case *ir.Local, *ir.Get:
			if a, ok := w.followed(x); ok && !w.state.isAssigned(a.slot) {
				w.fail(a.node, "uninitialized", a.variable.name)
			}
		case *ir.Assign:
			w.assign(x)
		case *ir.Cond:
			w.branches(x.Cond, func() { w.exprs(x.Then) }, func() { w.exprs(x.Else) })
		case *ir.Let:
			w.stmts(x.Vars, x.Stmts)
		case *ir.Binary:
			if x.Op == ir.AndAlso || x.Op == ir.OrElse {
				w.branches(x, func() {}, func() {})
				continue
			}
		}
		w.exprs(operandsOf(x)...)
	}
}

func (w *flow) assign(x *ir.Assign) {
	w.exprs(operandsOf(x.Target)...)
	w.exprs(x.Value)
	if a, ok := w.followed(x.Target); ok {
		if w.state.maybe.has(a.slot) {
			w.reassign(a)
		}
		w.assignments = append(w.assignments, a)
		w.state = w.state.assigning(a.slot)
	}
}

// operandsOf lists the operands that an expression always evaluates, in order.
func operandsOf(x ir.Expr) []ir.Expr {
	switch x := x.(type) {
	case *ir.Get:
		return []ir.Expr{x.Object}
	case *ir.Index:
		return []ir.Expr{x.Array, x.Index}
	case *ir.Length:
		return []ir.Expr{x.Array}
	case *ir.Unary:
		return []ir.Expr{x.X}
	case *ir.Binary:
		return []ir.Expr{x.X, x.Y}
	case *ir.Convert:
		return []ir.Expr{x.X}
	case *ir.Cast:
		return []ir.Expr{x.X}
	case *ir.InstanceOf:
		return []ir.Expr{x.X}
	case *ir.Let:
		return []ir.Expr{x.Value}
	case *ir.Concat:
		return x.Parts
	case *ir.Call:
		return x.Args
	case *ir.NewArray:
		return x.Lengths
	case *ir.ArrayOf:
		return x.Elements
	case *ir.New:
		var operands []ir.Expr
		for _, preset := range x.Presets {
			operands = append(operands, preset.Value)
		}
		return append(operands, x.Args...)
	}
	return nil
}
