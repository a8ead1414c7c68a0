package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A choice is a conditional or switch expression: one of several results, each converted to the target.
type choice struct {
	*scope
	node    syntax.Node
	results []*operand
	build   func(t ir.Typed, results []ir.Expr) ir.Expr
}

func (s *scope) conditional(x *syntax.Conditional) *operand {
	cond := s.condition(x.Cond)
	c := &choice{scope: s, node: x}
	c.results = []*operand{s.with(cond.whenTrue...).operand(x.Then), s.with(cond.whenFalse...).operand(x.Else)}
	c.build = func(t ir.Typed, results []ir.Expr) ir.Expr {
		if asConstant(cond.code) == nil || asConstant(results[0]) == nil || asConstant(results[1]) == nil {
			return &ir.Cond{Typed: t, Cond: cond.code, Then: results[0], Else: results[1]}
		}
		return results[1-cond.code.(*ir.Const).Int]
	}
	if c.primitiveType() != nil {
		return c.alone()
	}
	return &operand{node: x, poly: c}
}

// primitiveType returns the type of a choice among numbers or among booleans, which no target can change, or nil.
func (c *choice) primitiveType() *typ {
	if !all(c.results, func(o *operand) bool {
		return o.poly == nil && c.unboxed(o.typ).form == primitive && o.typ.kind != ir.Void
	}) {
		return nil
	}
	first := c.results[0].typ
	switch {
	case all(c.results, func(o *operand) bool { return o.typ == first }):
		return first
	case all(c.results, func(o *operand) bool { return c.unboxed(o.typ) == c.unboxed(first) }):
		return c.unboxed(first)
	case !all(c.results, func(o *operand) bool { return c.unboxed(o.typ).isNumeric() }):
		return nil
	}
	for _, small := range primitives[ir.Byte:ir.Int] {
		if slices.ContainsFunc(c.results, func(o *operand) bool { return c.unboxed(o.typ) == small }) &&
			all(c.results, func(o *operand) bool {
				return widens(c.unboxed(o.typ).kind, small.kind) || o.typ == integer && narrows(o, small)
			}) {
			return small
		}
	}
	t := integer
	for _, o := range c.results {
		t = promoted(t, c.unboxed(o.typ))
	}
	return t
}

func (c *choice) fits(target *typ, context context) bool {
	return all(c.results, func(o *operand) bool { return c.scope.fits(o, target, context) })
}

func (c *choice) enqueue(target *typ, work *agenda) {
	for _, o := range c.results {
		enqueue(o, target, work)
	}
}

func (c *choice) lower(target *typ) ir.Expr {
	target = c.solve(target)
	results := make([]ir.Expr, len(c.results))
	for i, o := range c.results {
		results[i] = c.scope.lower(o, target)
	}
	return c.build(c.typed(target), results)
}

func (c *choice) alone() *operand {
	var types []*typ
	for i, o := range c.results {
		c.results[i] = c.settled(o)
		types = append(types, c.boxed(c.results[i].typ))
	}
	t := c.primitiveType()
	if t == nil {
		t = c.lub(types, 1)
	}
	return c.result(c.node, t, c.lower(t))
}

func (c *choice) refuse(target *typ) {
	for _, o := range c.results {
		c.require(o, target, &agenda{})
	}
	c.fail(c.node, "mismatch", c.String(), target.String())
}

func (c *choice) String() string { return c.results[0].String() }
