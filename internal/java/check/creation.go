package check

import (
	"slices"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// constructorsOf returns the constructors that make a type. With a diamond they infer its own type arguments.
func (s *scope) constructorsOf(t *typ, diamond bool, outer *typ) []candidate {
	k := t.class.linked()
	view := s.view(t)
	var inferred []*typ
	if diamond {
		view, inferred = substitution{}, k.ownParams
		if inherited := len(k.typeParams) - len(k.ownParams); inherited > 0 {
			if args := s.outerArguments(k, outer); args != nil {
				view = substitution{from: k.typeParams[:inherited], to: args}
			}
		}
	}
	constructors := k.ownMethods(syntax.Constructor)
	if k.isInterface() {
		constructors = s.object.class.ownMethods(syntax.Constructor)
	}
	candidates := make([]candidate, len(constructors))
	for i, m := range constructors {
		candidates[i] = candidate{m, view, slices.Concat(inferred, m.typeParams), k.thisType}
	}
	return candidates
}

func (s *scope) creation(x *syntax.New) *operand {
	t, outer := s.createdType(x)
	if t.form != declared || t.class.isEnum() || slices.ContainsFunc(t.args, (*typ).isWildcard) || x.Body == nil && t.class.has(syntax.Abstract) {
		s.fail(x.Type, "cannot_instantiate", t.String())
	}
	if x.Body != nil && t.class.has(syntax.Final|syntax.Sealed) && s.class.unit.user {
		s.fail(x.Type, "cannot_extend", t.String())
	}
	return s.instantiateClass(x, t, outer)
}

func (s *scope) createdType(x *syntax.New) (t *typ, outer *operand) {
	written := *x.Type
	written.Diamond = false
	if x.Outer == nil {
		return s.resolve(&written), nil
	}
	outer = s.value(x.Outer)
	k := s.memberType(s.erasure(outer.typ), syntax.Ident{Span: written.Span, Name: written.Name})
	if !k.isInner() || written.Args != nil && len(written.Args) != len(k.ownParams) {
		s.fail(x.Type, "cannot_instantiate", k.name())
	}
	return s.parameterise(k, outer.typ, &written), outer
}

func (s *scope) instantiateClass(x *syntax.New, t *typ, outer *operand) *operand {
	var outerType *typ
	var outerCode ir.Expr
	if outer != nil {
		outerType, outerCode = outer.typ, s.nonNull(s.exact(outer))
	}
	name := syntax.Ident{Span: x.Type.Span, Name: t.class.name()}
	call := s.choose(overloads{name, s.constructorsOf(t, x.Type.Diamond, outerType)}, s.operands(x.Args))
	var anonymous *class
	o := call.operand(x, func(args []ir.Expr) ir.Expr {
		code := s.construct(call.method, args, outerCode, x)
		if x.Body != nil {
			anonymous = s.anonymousClass(x.Body, s.solve(call.yields), code)
		}
		return code
	})
	if anonymous != nil {
		o.typ = anonymous.thisType
	}
	return o
}

func (s *scope) construct(constructor *method, args []ir.Expr, outer ir.Expr, at syntax.Node) *ir.New {
	k := constructor.owner
	code := &ir.New{Typed: s.typed(k.raw), Constructor: constructor.ir, Args: args, Line: s.line(at)}
	s.presets(k, outer, at, presetsOf(code))
	return code
}

func presetsOf(code *ir.New) func(ir.Preset) {
	return func(preset ir.Preset) { code.Presets = append(code.Presets, preset) }
}

// anonymousClass checks a class body and turns the creation of its superclass into the creation of it.
func (s *scope) anonymousClass(decl *syntax.Class, super *typ, code *ir.New) *class {
	k := s.newLocalClass(decl)
	if super.class.isInterface() {
		k.inherit([]*typ{s.object, super})
	} else {
		k.inherit([]*typ{super})
	}
	k.checkLocal()

	constructor := *code.Constructor
	constructor.Owner, constructor.Host, constructor.Flags, constructor.Line = k.ir, k.ir, ir.Synthetic, code.Line
	initializers := k.initialized().instance
	body := &ir.Body{Params: []*ir.Var{initializers.this.ir}}
	for _, t := range constructor.Params {
		body.Params = append(body.Params, &ir.Var{Type: t})
	}
	var args []ir.Expr
	for _, param := range body.Params {
		args = append(args, &ir.Local{Var: param})
	}
	body.Block = &ir.Block{Stmts: append(s.chainTo(code.Constructor, args, code.Line), initializers.block, &ir.Return{})}
	k.body.checkFlow(body.Block, k.blankFinals(false), decl)
	constructor.Body = ready(body)

	code.Typed, code.Constructor = s.typed(k.raw), &constructor
	s.presets(k, nil, decl, presetsOf(code))
	return k
}

// chainTo calls another constructor on the same instance. Object's does nothing and is left out.
func (s *scope) chainTo(constructor *ir.Method, args []ir.Expr, line int) []ir.Stmt {
	if constructor.Owner == s.object.class.ir {
		return nil
	}
	return []ir.Stmt{&ir.Eval{At: ir.At{Line: line}, X: &ir.Call{Method: constructor, Args: args, Line: line}}}
}

// callConstructor checks this(...) or super(...). After super, the fields are initialised.
func (s *scope) callConstructor(x *syntax.Call) *operand {
	if s.constructorCall != x {
		s.fail(x, "misplaced_constructor_call", x.Name.Name)
	}
	k, t := s.class, s.class.thisType
	if x.Name.Name == "super" {
		t = k.superclass()
	}
	var outer ir.Expr
	if x.X != nil {
		outer = s.nonNull(s.assign(s.value(x.X), s.outerTypeOf(t.class, x)))
	}
	call := s.choose(overloads{x.Name, s.constructorsOf(t, false, nil)}, s.operands(x.Args))
	call.yields = primitives[ir.Void]
	if t.class == k {
		s.method.delegate = call.method
		for m := call.method; m != nil; m = m.delegate {
			if m == s.method {
				s.method.delegate = nil
				s.fail(x, "recursive_constructor")
			}
		}
	}
	return call.operand(x, func(args []ir.Expr) ir.Expr {
		this, presets := s.read(s.this, x), &ir.Block{}
		stmts := append([]ir.Stmt{presets}, s.chainTo(call.method.ir, slices.Insert(args, 0, this), s.line(x))...)
		if t.class != k {
			s.presets(t.class, outer, x, func(preset ir.Preset) {
				presets.Stmts = append(presets.Stmts, store(ir.At{}, &ir.Get{Object: this, Field: preset.Field}, preset.Value))
			})
			stmts = append(stmts, k.initialized().instance.block)
		}
		s.constructorCall = nil
		return &ir.Let{Stmts: stmts, Value: this}
	})
}

func (s *scope) outerTypeOf(k *class, at syntax.Node) *typ {
	if !k.isInner() {
		s.fail(at, "not_enclosing", k.name())
	}
	return k.outer.raw
}

// enumConstant makes the instance for a constant of an enum.
func (s *scope) enumConstant(decl *syntax.Field) ir.Expr {
	x := decl.Init.(*syntax.New)
	code := s.instantiateClass(x, s.class.raw, nil).code.(*ir.New)
	code.Presets = append(code.Presets,
		ir.Preset{Field: s.knownField("Enum", "name"), Value: s.text(decl.Name)},
		ir.Preset{Field: s.knownField("Enum", "ordinal"), Value: intConstant(ir.Int, int64(decl.Ordinal))})
	return code
}
