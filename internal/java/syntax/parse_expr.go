package syntax

import "strings"

// precedence returns how tightly a binary operator binds, or 0 for anything else.
func precedence(op string) int {
	switch op {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=", "instanceof":
		return 7
	case "<<", ">>", ">>>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

// operator returns the operator that comes next and how many tokens it takes.
func (p *parser) operator() (op string, tokens int) {
	op, tokens = p.text, 1
	for op == ">" || op == ">>" || op == ">>>" {
		next := p.peek(tokens)
		if next.Start != p.peek(tokens-1).End || next.text != ">" && next.text != "=" {
			break
		}
		op += next.text
		tokens++
	}
	return op, tokens
}

func (p *parser) takeOperator(tokens int) Span {
	start := p.Start
	for range tokens {
		p.take()
	}
	return p.from(start)
}

func (p *parser) expression() Expr {
	x := p.conditional()
	op, tokens := p.operator()
	if p.kind != symbol || !strings.HasSuffix(op, "=") {
		return x
	}
	defer p.unnest(p.nest())
	p.takeOperator(tokens)
	return &Assign{Op: op[:len(op)-1], Target: x, Value: p.expression(), Span: p.from(x.Range().Start)}
}

func (p *parser) conditional() Expr {
	x := p.binary(1)
	if !p.accept("?") {
		return x
	}
	defer p.unnest(p.nest())
	then := p.expression()
	p.expect(":")
	return &Conditional{Cond: x, Then: then, Else: p.conditional(), Span: p.from(x.Range().Start)}
}

func (p *parser) binary(weakest int) Expr {
	x := p.unary()
	var rest []Operation
	for {
		op, tokens := p.operator()
		if precedence(op) < weakest {
			break
		}
		depth := p.nest()
		operation := Operation{Span: p.takeOperator(tokens), Op: op}
		if op == "instanceof" {
			operation.Y = p.pattern()
		} else {
			operation.Y = p.binary(precedence(op) + 1)
		}
		rest = append(rest, operation)
		p.unnest(depth)
	}
	if rest == nil {
		return x
	}
	return &Binary{p.from(x.Range().Start), x, rest}
}

func (p *parser) unary() Expr {
	defer p.unnest(p.nest())
	start := p.Start
	switch op := p.text; op {
	case "+", "-", "!", "~", "++", "--":
		if p.take(); op == "-" && p.kind == number {
			return p.number(start, true)
		}
		return &Unary{Op: op, X: p.unary(), Span: p.from(start)}
	case "(":
		if p.atLambdaParameters() {
			return p.lambdaRest(start, parenthesized(p, p.lambdaParameter))
		}
		if p.atCast() {
			p.take()
			types := separated(p, "&", p.typ)
			p.expect(")")
			return &Cast{Types: types, X: p.unary(), Span: p.from(start)}
		}
	}
	if p.kind == identifier && !p.inLabel && p.peek(1).text == "->" {
		return p.lambdaRest(start, []*Variable{{Ident: p.ident()}})
	}
	return p.postfix(p.primary())
}

func (p *parser) atLambdaParameters() bool {
	first, second := p.peek(1), p.peek(2)
	switch {
	case p.inLabel:
		return false
	case first.text == ")" || first.text == "final" || first.text == "@":
		return true
	case first.kind == identifier && (second.text == "," || second.text == ")" && p.peek(3).text == "->"):
		return true
	}
	n := p.skipType(1)
	return n > 0 && (p.peek(n).kind == identifier || p.peek(n).text == "...")
}

func (p *parser) atCast() bool {
	n := p.skipType(1)
	for n > 0 && p.peek(n).text == "&" {
		n = p.skipType(n + 1)
	}
	if n == 0 || p.peek(n).text != ")" {
		return false
	}
	next := p.peek(n + 1)
	if next.kind == symbol {
		return isPrimitive(p.peek(1).text) || next.text == "(" || next.text == "!" || next.text == "~"
	}
	return next.text != "instanceof" && next.kind != endOfText
}

func (p *parser) lambdaParameter() *Variable {
	modifiers := p.modifiers()
	if p.text == "var" && p.peek(1).kind == identifier {
		p.take()
	}
	if next := p.peek(1).text; next == "," || next == ")" {
		return &Variable{Ident: p.ident(), Modifiers: modifiers}
	}
	param := p.parameter()
	param.Modifiers = modifiers
	return param
}

func (p *parser) lambdaRest(start int, params []*Variable) Expr {
	p.expect("->")
	lambda, outer := &Lambda{Params: params}, p.lambda
	if p.lambda = lambda; p.text == "{" {
		lambda.Body = p.block()
	} else {
		lambda.Body = p.expression()
	}
	p.lambda, lambda.Span = outer, p.from(start)
	return lambda
}

func (p *parser) arguments() []Expr {
	inLabel := p.inLabel
	p.inLabel = false
	args := parenthesized(p, p.expression)
	p.inLabel = inLabel
	return args
}

// initializer parses an expression, or what stands in braces for an array, or an annotation's nested annotation.
func (p *parser) initializer() Expr {
	if p.text == "@" {
		return p.annotation()
	}
	if p.text == "{" {
		return p.arrayInit()
	}
	return p.expression()
}

func (p *parser) arrayInit() *ArrayInit {
	defer p.unnest(p.nest())
	array, start := &ArrayInit{}, p.Start
	p.expect("{")
	for more := true; more && p.text != "}"; more = p.accept(",") {
		array.Elements = append(array.Elements, p.initializer())
	}
	p.expect("}")
	array.Span = p.from(start)
	return array
}

func (p *parser) primary() Expr {
	start := p.Start
	switch p.text {
	case "(":
		return &Paren{X: p.condition(), Span: p.from(start)}
	case "new":
		return p.creation(nil, start)
	case "switch":
		return p.switchBlock(true)
	case "this", "super":
		return p.this(nil, start)
	}
	if p.kind != identifier && !isPrimitive(p.text) {
		return p.literal()
	}
	if next := p.peek(1).text; next == "<" || next == "[" || p.kind == keyword {
		if t := p.typeAsExpression(); t != nil {
			return t
		}
	}
	name := p.ident()
	if p.text == "(" {
		return &Call{Name: name, Args: p.arguments(), Span: p.from(start)}
	}
	return &name
}

// typeAsExpression parses a type that cannot pass for a name, as in int[].class and List<T>::size.
func (p *parser) typeAsExpression() Expr {
	if n := p.skipType(0); n > 0 && (p.peek(n).text == "::" || p.peek(n).text == "." && p.peek(n+1).text == "class") {
		return p.typ()
	}
	return nil
}

// this parses "this" or "super", alone or as the call of a constructor.
func (p *parser) this(qualifier Expr, start int) Expr {
	word := p.take()
	if p.text == "(" {
		return &Call{X: qualifier, Name: Ident{word.Span, word.text}, Args: p.arguments(), Span: p.from(start)}
	}
	this := &This{Span: p.from(start), Super: word.text == "super"}
	if qualifier != nil {
		this.Qualifier = p.asType(qualifier)
	}
	if this.Super && p.text != "." && p.text != "::" {
		p.expect(".")
	}
	return this
}

func (p *parser) asType(x Expr) *Type {
	t := AsType(x)
	if t == nil {
		p.unexpected()
	}
	return t
}

func (p *parser) postfix(x Expr) Expr {
	start := x.Range().Start
	for ; ; p.nest() {
		switch p.text {
		case ".":
			p.take()
			x = p.selection(x, start)
		case "[":
			if p.peek(1).text == "]" {
				x = p.dimensions(p.asType(x))
				continue
			}
			p.take()
			index := p.expression()
			p.expect("]")
			x = &Index{p.from(start), x, index}
		case "::":
			p.take()
			ref := &MethodRef{X: x, TypeArgs: p.typeArguments(), Name: Ident{p.Span, "new"}}
			if !p.accept("new") {
				ref.Name = p.ident()
			}
			ref.Span, x = p.from(start), ref
		case "++", "--":
			x = &Unary{Op: p.take().text, X: x, Postfix: true, Span: p.from(start)}
		default:
			return x
		}
	}
}

// selection parses what follows a dot.
func (p *parser) selection(x Expr, start int) Expr {
	switch p.text {
	case "new":
		return p.creation(x, start)
	case "this", "super":
		return p.this(x, start)
	case "class":
		t := p.asType(x)
		p.take()
		return &ClassLiteral{p.from(start), t}
	}
	typeArgs := p.typeArguments()
	name := p.ident()
	if p.text != "(" && typeArgs == nil {
		return &Select{p.from(start), x, name}
	}
	return &Call{X: x, TypeArgs: typeArgs, Name: name, Args: p.arguments(), Span: p.from(start)}
}

func (p *parser) creation(outer Expr, start int) Expr {
	p.take()
	t := p.elementType()
	if p.text != "[" {
		return &New{Outer: outer, Type: t, Args: p.arguments(), Body: p.anonymousClass(t.Span), Span: p.from(start)}
	}
	array := &NewArray{}
	for p.text == "[" && p.peek(1).text != "]" {
		p.nest()
		p.take()
		array.Lengths = append(array.Lengths, p.expression())
		p.expect("]")
		t = p.arrayOf(t)
	}
	if array.Type = p.dimensions(t); array.Lengths == nil {
		array.Init = p.arrayInit()
	}
	array.Span = p.from(start)
	return array
}
