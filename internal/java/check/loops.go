package check

import (
	"iter"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A jumpTarget is a loop, a switch or a labelled statement.
type jumpTarget struct {
	stmt   syntax.Stmt // for a label, the statement under it
	label  string
	isLoop bool
	choice *switchChoice // of a switch expression

	end, next *ir.Labeled // made by the first break or continue
}

func (s *scope) within(target *jumpTarget) *scope {
	s = s.child()
	s.jump = target
	return s
}

// jumpTargets yields the targets around this code within its function, the innermost first.
func (s *scope) jumpTargets() iter.Seq[*jumpTarget] {
	return func(yield func(*jumpTarget) bool) {
		for outer := s; outer.function == s.function; outer = outer.parent {
			if outer.jump != nil && !yield(outer.jump) {
				return
			}
		}
	}
}

func leave(label **ir.Labeled, at ir.At) ir.Stmt {
	if *label == nil {
		*label = &ir.Labeled{}
	}
	return &ir.Break{At: at, Target: *label}
}

// landing wraps a statement in a label, if anything jumps to that.
func (s *scope) landing(label *ir.Labeled, stmt ir.Stmt) ir.Stmt {
	if label == nil {
		return stmt
	}
	label.Body, s.alive = stmt, true
	return label
}

func (s *scope) labeled(stmt *syntax.Labeled) {
	target := &jumpTarget{stmt: stmt.Body, label: stmt.Label}
	body := s.within(target).nested(stmt.Body)
	s.emit(s.landing(target.end, body))
}

func (s *scope) jumpStatement(stmt *syntax.Jump) {
	var loop *jumpTarget // the outermost so far
	for target := range s.jumpTargets() {
		if target.choice != nil {
			break
		}
		if target.isLoop {
			loop = target
		}
		switch {
		case target.label != stmt.Label:
			continue
		case stmt.Keyword == "break":
			s.emit(leave(&target.end, s.at(stmt)))
		case loop != nil && loop.stmt == target.stmt:
			s.emit(leave(&loop.next, s.at(stmt)))
		default:
			continue
		}
		s.alive = false
		return
	}
	s.fail(stmt, "misplaced_jump", stmt.Keyword)
}

func (s *scope) loop(stmt *syntax.Loop) *scope {
	outer := s
	if stmt.Init != nil {
		s = s.open().statements(stmt.Init)
	}
	target := &jumpTarget{stmt: stmt, isLoop: true}
	code := &ir.Loop{At: s.at(stmt), BodyFirst: stmt.BodyFirst}
	cond := &operand{code: truth(true)}
	body := func() {
		block := s.with(cond.whenTrue...).within(target).nested(stmt.Body)
		code.Body = s.landing(target.next, block)
	}
	if stmt.BodyFirst {
		body()
	}
	reachesCond := s.alive
	if s.alive = true; stmt.Cond != nil {
		cond, code.At = s.condition(stmt.Cond), s.at(stmt.Cond)
	}
	if !stmt.BodyFirst {
		if isAlways(cond.code, false) {
			s.fail(stmt.Body, "unreachable")
		}
		body()
	}
	if s.alive = true; stmt.Update != nil {
		code.Update = s.with(cond.whenTrue...).nested(stmt.Update...)
	}
	if !isAlways(cond.code, true) {
		code.Cond = cond.code
	}
	s.alive = reachesCond && code.Cond != nil
	s.emit(s.landing(target.end, code))
	if stmt.Init != nil {
		outer.emit(s.block)
	} else if target.end == nil {
		return outer.with(cond.whenFalse...)
	}
	return outer
}

func (s *scope) forEach(stmt *syntax.ForEach) {
	around, at := s.open(), s.at(stmt)
	code := &ir.Loop{At: at}
	element := around.iterate(s.value(stmt.Over), code)
	t := s.denotable(element.typ)
	if stmt.Var.Type != nil {
		t = s.valueType(stmt.Var.Type, stmt.Var)
	}
	target := &jumpTarget{stmt: stmt, isLoop: true}
	turn := around.open()
	l := turn.declareLocal(stmt.Var, t)
	turn.emit(store(at, &ir.Local{Var: l.ir}, s.assign(element, t)))
	turn.emit(turn.with(l).within(target).nested(stmt.Body))
	code.Body = s.landing(target.next, turn.block)
	s.alive = true
	around.emit(s.landing(target.end, code))
	s.emit(around.block)
}

// iterate sets a loop up to walk an array or Iterable, and returns the element of each turn.
func (s *scope) iterate(over *operand, loop *ir.Loop) *operand {
	if element := s.elementOf(over.typ); element != nil {
		array := s.keep(s.convert(over, arrayOf(element)), loop.At)
		length := s.keep(&ir.Length{Typed: typedAs(ir.Int), Array: array}, ir.At{})
		i := s.keep(intConstant(ir.Int, 0), ir.At{})
		loop.Cond = binary(ir.Lt, ir.Int, i, length, 0)
		loop.Update = store(ir.At{}, i, binary(ir.Add, ir.Int, i, intConstant(ir.Int, 1), 0))
		return s.result(over.node, element, &ir.Index{Typed: s.typed(element), Array: array, Index: i})
	}
	iterable := s.asSuper(over.typ, s.known("Iterable"))
	if iterable == nil {
		s.fail(over.node, "not_iterable", over.typ.String())
	}
	element := s.object
	if iterable.args != nil {
		element = iterable.args[0]
	}
	iterator := s.keep(s.callKnown("Iterable", "iterator()", s.convert(over, iterable)), loop.At)
	loop.Cond = s.callKnown("Iterator", "hasNext()", iterator)
	return s.result(over.node, element, s.callKnown("Iterator", "next()", iterator))
}
