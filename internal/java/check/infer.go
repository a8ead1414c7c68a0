package check

import (
	"slices"

	"poolscope/internal/java/ir"
)

// Inference follows chapter 18 of the language specification, with unknowns that carry their own bounds.
// The relations in subtype.go add bounds as they go, and a trial takes them back.

// A change is the state of an unknown before a trial touched it.
type change struct {
	unknown      *typ
	upper, lower int
}

func (c *checker) remember(u *typ) {
	if c.trials > 0 {
		c.trail = append(c.trail, change{u, len(u.upper), len(u.lower)})
	}
}

// try runs a test and undoes what it inferred, unless it passed and is to be kept.
func (c *checker) try(keep bool, test func() bool) bool {
	mark := len(c.trail)
	c.trials++
	defer func() { c.trials-- }()
	passed := test()
	if !passed || !keep {
		for _, old := range slices.Backward(c.trail[mark:]) {
			u := old.unknown
			u.upper, u.lower, u.solution = u.upper[:old.upper], u.lower[:old.lower], nil
		}
	}
	if !passed || !keep || c.trials == 1 {
		c.trail = c.trail[:mark]
	}
	return passed
}

func (c *checker) wouldPass(test func() bool) bool { return c.try(false, test) }

func (c *checker) keepIf(test func() bool) bool { return c.try(true, test) }

// withUnknowns extends a substitution by a fresh unknown for each type parameter.
func (c *checker) withUnknowns(view substitution, params []*typ) substitution {
	if len(params) == 0 {
		return view
	}
	unknowns := make([]*typ, len(params))
	for i, param := range params {
		unknowns[i] = &typ{form: unknown, kind: ir.Ref, name: param.name}
	}
	view = view.and(params, unknowns)
	for i, param := range params {
		for _, bound := range param.upper {
			c.subtype(unknowns[i], view.apply(bound))
		}
	}
	return view
}

func hasIdentical(types []*typ, t *typ) bool {
	return slices.ContainsFunc(types, func(other *typ) bool { return identical(other, t) })
}

func (c *checker) addUpper(u, bound *typ) bool {
	if u.solution != nil {
		return c.subtype(u, bound)
	}
	if hasIdentical(u.upper, bound) {
		return true
	}
	c.remember(u)
	others := u.upper
	u.upper = append(u.upper, bound)
	return all(u.lower, func(lower *typ) bool { return c.subtype(lower, bound) }) &&
		all(others, func(other *typ) bool { return c.agree(other.actual(), bound.actual()) })
}

func (c *checker) addLower(u, bound *typ) bool {
	if u.solution != nil {
		return c.subtype(bound, u)
	}
	if hasIdentical(u.lower, bound) {
		return true
	}
	c.remember(u)
	u.lower = append(u.lower, bound)
	return all(u.upper, func(upper *typ) bool { return c.subtype(bound, upper) })
}

// agree makes two upper bounds of one unknown give the same arguments to a class that they share.
func (c *checker) agree(a, b *typ) bool {
	if a.form != declared || b.form != declared {
		return true
	}
	if b.class.extends(a.class) {
		a, b = b, a
	}
	if !a.class.extends(b.class) {
		return a.class.isInterface() || b.class.isInterface()
	}
	super := c.asSuper(a, b.class)
	return super.args == nil || b.args == nil || slices.EqualFunc(super.args, b.args, func(x, y *typ) bool {
		return x.actual().isCaptured() || y.isWildcard() || c.same(x, y)
	})
}

// settleOn solves an unknown as t, which has to meet its bounds.
func (c *checker) settleOn(u, t *typ) bool {
	if t.form == primitive || t.form == wildcard || t.mentions(func(leaf *typ) bool { return leaf == u }) {
		return false
	}
	c.remember(u)
	t = t.rewrite(func(leaf *typ) *typ { return leaf }) // so that its size counts what has been solved
	u.solution = t
	return all(u.upper, func(upper *typ) bool { return c.subtype(t, upper) }) &&
		all(u.lower, func(lower *typ) bool { return c.subtype(lower, t) })
}

// solve decides every unknown in a type and returns the proper type.
func (c *checker) solve(t *typ) *typ {
	return t.rewrite(func(leaf *typ) *typ {
		if leaf.form != unknown || leaf.solving {
			return leaf
		}
		c.decide(leaf)
		return c.solve(leaf)
	})
}

// decide solves one unknown: from below if anything bounds it there, and otherwise from above.
func (c *checker) decide(u *typ) {
	u.solving = true
	for _, lower := range u.lower {
		if lower.actual().form != unknown {
			c.solve(lower)
		}
	}
	if !hasLowerBound(u) {
		for _, upper := range u.upper {
			if upper = upper.actual(); upper.form != unknown || hasLowerBound(upper) {
				c.solve(upper)
			}
		}
	}
	if u.solving = false; u.solution != nil {
		return
	}
	var solution *typ
	if lowers := c.properOnes(u.lower); lowers != nil {
		solution = c.lub(lowers, 1)
	} else {
		uppers := c.properOnes(u.upper)
		for _, upper := range u.upper {
			if upper = upper.actual(); upper.form == declared && !upper.isProper() {
				uppers = append(uppers, upper.class.raw) // a bound that mentions u itself
			}
		}
		solution = c.glb(uppers)
	}
	// Each bound has been checked against the others. What remains cannot make erased code go wrong.
	c.settleOn(u, solution)
}

func hasLowerBound(u *typ) bool {
	return slices.ContainsFunc(u.lower, func(lower *typ) bool { return lower.actual().form != unknown })
}

func (c *checker) properOnes(types []*typ) (proper []*typ) {
	for _, t := range types {
		if t.isProper() {
			proper = append(proper, c.solve(t))
		}
	}
	return proper
}

// A job is a lambda or method reference that waits for the types of its parameters.
type job struct {
	function functional
	target   *typ
}

// An agenda holds the jobs of one outermost expression.
type agenda struct{ jobs []job }

// functional is a poly expression that makes jobs.
type functional interface {
	poly
	// needsParams reports whether the parameter types have to be solved before check.
	needsParams() bool
	// check checks the body against a function type whose result may still be unknown.
	check(target *typ, work *agenda)
	// results tells what the function returns, if that is explicit, which means known without a target.
	results() (allPrimitive, allReference, explicit bool)
}

// finish does the jobs, each as soon as no other job can tell more about its parameters.
func (c *checker) finish(work *agenda) {
	for len(work.jobs) > 0 {
		next := max(slices.IndexFunc(work.jobs, func(j job) bool { return !c.waits(j, work.jobs) }), 0)
		j := work.jobs[next]
		work.jobs = slices.Delete(work.jobs, next, next+1)
		for _, input := range c.inputs(j) {
			c.solve(input)
		}
		if j.target.actual().form != unknown && len(c.inputs(j)) > 0 {
			work.jobs = append(work.jobs, j) // the target itself was unknown, and has parameters in turn
			continue
		}
		j.function.check(j.target.actual(), work)
	}
}

// inputs returns the types that have to be solved before a job.
func (c *checker) inputs(j job) []*typ {
	if j.target.actual().form == unknown {
		return []*typ{j.target}
	}
	if signature := c.functionType(j.target); signature != nil && j.function.needsParams() {
		return slices.DeleteFunc(signature.params, (*typ).isProper)
	}
	return nil
}

// waits reports whether the result of another job bears on the inputs of this one.
func (c *checker) waits(j job, jobs []job) bool {
	var related []*typ
	var relate func(*typ) bool
	relate = func(leaf *typ) bool {
		if leaf.form == unknown && !slices.Contains(related, leaf) {
			related = append(related, leaf)
			for _, bound := range slices.Concat(leaf.upper, leaf.lower) {
				bound.mentions(relate)
			}
		}
		return false
	}
	for _, input := range c.inputs(j) {
		input.mentions(relate)
	}
	return related != nil && slices.ContainsFunc(jobs, func(other job) bool {
		signature := c.functionType(other.target)
		return other != j && signature != nil && signature.result.mentions(func(leaf *typ) bool { return slices.Contains(related, leaf) })
	})
}
