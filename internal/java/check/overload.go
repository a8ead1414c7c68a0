package check

import (
	"slices"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A candidate is a method as a member of the type that it is called on.
type candidate struct {
	*method
	view     substitution
	inferred []*typ // the type parameters that the call has to infer
	yields   *typ   // the declared result, or the class that a constructor makes
}

// An overloads value is a name with the methods that it may stand for.
type overloads struct {
	name       syntax.Ident
	candidates []candidate
}

// candidatesIn returns the methods of a type with a name, whether or not this code may call them.
func (s *scope) candidatesIn(site *typ, name string) (candidates []candidate) {
	for _, t := range s.classTypes(site) {
		if t.form == array {
			t = s.object
		}
		earlier := len(candidates)
		for _, m := range t.class.visible(name) {
			if hasErasure(candidates[:earlier], m) {
				continue
			}
			c := candidate{method: m, inferred: m.typeParams, yields: m.result}
			if !m.has(syntax.Static) {
				c.view = s.viewOf(t, m.owner)
			}
			if c.view.erases != nil {
				c.inferred = nil
			}
			candidates = append(candidates, c)
		}
	}
	return candidates
}

// hasErasure reports whether one of the candidates has the erased parameters of a method.
func hasErasure(candidates []candidate, m *method) bool {
	return slices.ContainsFunc(candidates, func(c candidate) bool { return slices.Equal(c.ir.Params, m.ir.Params) })
}

// withTypeArguments applies type arguments that a call spells out.
func (s *scope) withTypeArguments(candidates []candidate, written []*syntax.Type) []candidate {
	args := s.referenceTypes(written)
	for i, c := range candidates {
		if args != nil && len(c.inferred) == len(args) {
			candidates[i].view, candidates[i].inferred = c.view.and(c.inferred, args), nil
		}
	}
	return candidates
}

// callable reports whether this code may call a method. A protected constructor is left to the subclass that needs it.
func (s *scope) callable(c candidate) bool {
	return s.sees(c.owner, &c.decl.Modifiers) || c.isConstructor() && c.has(syntax.Protected)
}

func (s *scope) isOffered(c candidate) bool { return s.callable(c) && !s.isTooNew(&c.decl.Modifiers) }

// A phase is one round of overload resolution.
type phase struct {
	context context
	spread  bool // the last arguments go into a varargs array
}

var phases = [...]phase{{strict, false}, {loose, false}, {loose, true}}

func (c candidate) takes(count int, spread bool) bool {
	if spread {
		return c.isVarargs() && count >= len(c.params)-1
	}
	return count == len(c.params)
}

// paramFor returns the type of the parameter that takes argument i.
func paramFor(params []*typ, i int, spread bool) *typ {
	if spread && i >= len(params)-1 {
		return params[len(params)-1].element
	}
	return params[i]
}

// instantiate gives a candidate fresh unknowns and tests the arguments in turn.
// It returns the index of the first that does not fit, or -1.
func (s *scope) instantiate(c candidate, args []*operand, p phase) (*invocation, int) {
	view := s.withUnknowns(c.view, c.inferred)
	call := &invocation{scope: s, method: c.method, params: view.applyAll(c.params), yields: view.apply(c.yields), args: args, spread: p.spread}
	for i, arg := range args {
		if !s.fits(arg, paramFor(call.params, i, p.spread), p.context) {
			return call, i
		}
	}
	return call, -1
}

// applicable returns the most specific candidates of the first phase that has any. One is a decision.
func (s *scope) applicable(candidates []candidate, args []*operand, allowed func(candidate) bool) ([]candidate, phase) {
	for _, p := range phases {
		var found []candidate
		for _, c := range candidates {
			if c.takes(len(args), p.spread) && allowed(c) && s.wouldPass(func() bool {
				_, misfit := s.instantiate(c, args, p)
				return misfit < 0
			}) {
				found = append(found, c)
			}
		}
		for _, c := range found {
			if all(found, func(other candidate) bool {
				return other.method == c.method || s.moreSpecific(c, other, args, p.spread)
			}) {
				return []candidate{c}, p
			}
		}
		if found != nil {
			return found, p
		}
	}
	return nil, phase{}
}

// choose resolves a call, or refuses it.
func (s *scope) choose(o overloads, args []*operand) *invocation {
	found, p := s.applicable(o.candidates, args, s.isOffered)
	if len(found) == 0 {
		s.noneApplies(o, args)
	}
	if len(found) > 1 {
		s.fail(o.name, "ambiguous", found[0].String(), found[1].String())
	}
	call, _ := s.instantiate(found[0], args, p)
	call.node = o.name
	return call
}

func (s *scope) noneApplies(o overloads, args []*operand) {
	if found, _ := s.applicable(o.candidates, args, func(c candidate) bool { return s.callable(c) || c.owner.unit.user || c.has(syntax.Protected) }); found != nil {
		m := found[0]
		s.requireInJDK(&m.decl.Modifiers, o.name, m.owner.name()+"."+m.String())
		s.fail(o.name, "inaccessible", m.String(), m.owner.name())
	}
	var offered []string
	var sameCount []candidate
	for _, c := range o.candidates {
		if s.isOffered(c) {
			offered = append(offered, c.String())
			if c.takes(len(args), c.isVarargs()) {
				sameCount = append(sameCount, c)
			}
		}
	}
	if offered == nil {
		s.unknownMember(o.candidates[0].owner.raw, o.name)
	}
	if len(sameCount) == 1 {
		p := phase{loose, sameCount[0].isVarargs()}
		if call, i := s.instantiate(sameCount[0], args, p); i >= 0 && (args[i].poly != nil || args[i].typ.kind == ir.Void) {
			s.refuse(args[i], paramFor(call.params, i, p.spread))
		}
	}
	if sameCount != nil {
		offered = offered[:0]
		for _, c := range sameCount {
			offered = append(offered, c.String())
		}
	}
	given := make([]string, len(args))
	for i, arg := range args {
		given[i] = arg.String()
	}
	s.fail(o.name, "no_overload", o.candidates[0].name()+"("+strings.Join(given, ", ")+")", strings.Join(offered[:min(len(offered), 4)], "; "))
}

// moreSpecific reports whether a is at least as specific as b for the arguments.
func (s *scope) moreSpecific(a, b candidate, args []*operand, spread bool) bool {
	return s.wouldPass(func() bool {
		mine, theirs := a.view.applyAll(a.params), s.withUnknowns(b.view, b.inferred).applyAll(b.params)
		count := len(args)
		if spread {
			count = max(count, len(mine), len(theirs))
		}
		for i := range count {
			x, y := paramFor(mine, i, spread), paramFor(theirs, i, spread)
			if (i >= len(args) || !s.betterFunction(x, y, args[i])) && !s.subtype(x, y) {
				return false
			}
		}
		return true
	})
}

// betterFunction compares two unrelated functional interfaces by what an explicitly typed argument returns.
// This is what prefers Callable to Runnable.
func (s *scope) betterFunction(x, y *typ, arg *operand) bool {
	f, isFunction := arg.poly.(functional)
	if !isFunction {
		return false
	}
	mine, theirs := s.functionType(x), s.functionType(y)
	allPrimitive, allReference, explicit := f.results()
	if !explicit || mine == nil || theirs == nil || mine.target.class.extends(theirs.target.class) || theirs.target.class.extends(mine.target.class) {
		return false
	}
	return s.keepIf(func() bool {
		switch a, b := mine.result.actual(), theirs.result.actual(); {
		case !slices.EqualFunc(mine.params, theirs.params, s.same):
			return false
		case b.kind == ir.Void || a.kind == ir.Void:
			return b.kind == ir.Void
		case a.form == primitive && b.form != primitive:
			return allPrimitive
		case a.form != primitive && b.form == primitive:
			return allReference
		default:
			return s.subtype(a, b)
		}
	})
}
