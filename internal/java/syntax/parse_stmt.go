package syntax

func (p *parser) block() *Block {
	block := &Block{}
	start := p.Start
	p.expect("{")
	p.untilBrace(func() { block.Stmts = append(block.Stmts, p.statement()) })
	block.Span = p.from(start)
	return block
}

// semicolon forgives a missing one at the very end, where a copy often stops short.
func (p *parser) semicolon() {
	if p.kind != endOfText {
		p.expect(";")
	}
}

func (p *parser) statement() Stmt {
	defer p.unnest(p.nest())
	start := p.Start
	switch p.text {
	case "{":
		return p.block()
	case ";":
		return &Block{Span: p.take().Span}
	case "if":
		return p.ifStatement()
	case "while", "do":
		return p.whileStatement()
	case "for":
		return p.forStatement()
	case "switch":
		return p.switchBlock(false)
	case "try":
		return p.tryStatement()
	case "return", "throw":
		return p.exit()
	case "break", "continue":
		return p.jump()
	case "assert":
		return p.assertion()
	case "synchronized":
		if p.peek(1).text == "(" {
			p.take()
			return &Sync{Lock: p.condition(), Body: p.block(), Span: p.from(start)}
		}
	case "yield":
		if next := p.peek(1).text; next != "=" && next != "." && next != "[" && p.peek(2).text != ")" {
			return p.exit()
		}
	}
	if p.kind == identifier && p.peek(1).text == ":" {
		label := p.take().text
		p.take()
		return &Labeled{Label: label, Body: p.body(), Span: p.from(start)}
	}
	modifiers := p.modifiers()
	if p.atClass() {
		return p.class(modifiers)
	}
	if modifiers.Has(^Final) {
		p.file.Fail(p.from(start), "member_in_method")
	}
	if modifiers.Has(Final) || p.atDeclaration() {
		return p.localsStatement(start, modifiers)
	}
	statement := p.expressionStatement()
	p.semicolon()
	return statement
}

// body parses the statement that another one controls, which may not be a declaration.
func (p *parser) body() Stmt {
	statement := p.statement()
	switch statement.(type) {
	case *Locals, *Class:
		p.file.Fail(statement, "declaration_not_allowed")
	}
	return statement
}

func (p *parser) localsStatement(start int, modifiers Modifiers) Stmt {
	vars := p.declarators(modifiers, p.typeOrVar())
	if p.text == "(" && vars[0].Init == nil {
		p.file.Fail(vars[0], "member_in_method")
	}
	p.semicolon()
	return &Locals{p.from(start), vars}
}

func (p *parser) expressionStatement() Stmt {
	x := p.expression()
	if !IsStatement(x) {
		if p.kind == stray || p.kind == unclosed {
			p.unexpected()
		}
		p.file.Fail(x, "not_a_statement")
	}
	return &ExprStmt{x.Range(), x}
}

func (p *parser) condition() Expr {
	p.expect("(")
	x := p.expression()
	p.expect(")")
	return x
}

func (p *parser) ifStatement() Stmt {
	statement := &If{}
	start := p.Start
	for p.accept("if") {
		statement.Arms = append(statement.Arms, Arm{p.condition(), p.body()})
		if !p.accept("else") {
			break
		}
		if p.text != "if" {
			statement.Else = p.body()
			break
		}
	}
	statement.Span = p.from(start)
	return statement
}

func (p *parser) whileStatement() Stmt {
	first := p.take()
	if first.text == "while" {
		return &Loop{Cond: p.condition(), Body: p.body(), Span: p.from(first.Start)}
	}
	body := p.body()
	p.expect("while")
	loop := &Loop{Body: body, BodyFirst: true, Cond: p.condition(), Span: p.from(first.Start)}
	p.semicolon()
	return loop
}

func (p *parser) forStatement() Stmt {
	start := p.take().Start
	p.expect("(")
	loop := &Loop{}
	if modifiers := p.modifiers(); p.atDeclaration() {
		vars := p.declarators(modifiers, p.typeOrVar())
		if len(vars) == 1 && vars[0].Init == nil && p.accept(":") {
			over := p.expression()
			p.expect(")")
			return &ForEach{Var: vars[0], Over: over, Body: p.body(), Span: p.from(start)}
		}
		loop.Init = []Stmt{&Locals{p.from(start), vars}}
	} else if p.text != ";" {
		loop.Init = separated(p, ",", p.expressionStatement)
	}
	if p.expect(";"); p.text != ";" {
		loop.Cond = p.expression()
	}
	if p.expect(";"); p.text != ")" {
		loop.Update = separated(p, ",", p.expressionStatement)
	}
	p.expect(")")
	loop.Body = p.body()
	loop.Span = p.from(start)
	return loop
}

func (p *parser) exit() Stmt {
	first := p.take()
	exit := &Exit{Keyword: first.text}
	if first.text != "return" || p.text != ";" {
		exit.Value = p.expression()
	}
	if first.text == "return" && p.lambda != nil {
		p.lambda.ReturnsValue = p.lambda.ReturnsValue || exit.Value != nil
		p.lambda.ReturnsVoid = p.lambda.ReturnsVoid || exit.Value == nil
	}
	p.semicolon()
	exit.Span = p.from(first.Start)
	return exit
}

func (p *parser) jump() Stmt {
	first := p.take()
	jump := &Jump{Span: first.Span, Keyword: first.text}
	if p.kind == identifier {
		jump.Label = p.take().text
	}
	p.semicolon()
	return jump
}

func (p *parser) assertion() Stmt {
	assertion := &Assert{Span: p.take().Span, Cond: p.expression()}
	if p.accept(":") {
		assertion.Message = p.expression()
	}
	p.semicolon()
	return assertion
}

func (p *parser) tryStatement() Stmt {
	first := p.take()
	try := &Try{}
	if p.accept("(") {
		depth := p.depth
		for more := true; more; more = p.accept(";") && p.text != ")" {
			p.nest() // each resource wraps the body in a try of its own
			try.Resources = append(try.Resources, p.resource())
		}
		p.expect(")")
		defer p.unnest(depth)
	}
	try.Body = p.block()
	for p.accept("catch") {
		p.expect("(")
		modifiers := p.modifiers()
		clause := &CatchClause{Types: separated(p, "|", p.typ)}
		clause.Var = &Variable{Ident: p.ident(), Modifiers: modifiers}
		p.expect(")")
		clause.Body = p.block()
		try.Catches = append(try.Catches, clause)
	}
	if p.accept("finally") {
		try.Finally = p.block()
	} else if try.Resources == nil && try.Catches == nil {
		p.expect("catch")
	}
	try.Span = p.from(first.Start)
	return try
}

func (p *parser) resource() *Variable {
	resource := &Variable{Modifiers: p.modifiers()}
	resource.Modifier |= Final
	resource.Span = p.Span
	if p.atDeclaration() {
		resource.Type, resource.Ident = p.typeOrVar(), p.ident()
		p.expect("=")
	}
	resource.Init = p.expression()
	return resource
}

func (p *parser) switchBlock(yields bool) *Switch {
	start := p.take().Start
	block := &Switch{Value: p.condition()}
	p.expect("{")
	p.untilBrace(func() {
		c := p.caseLabels()
		if len(block.Cases) > 0 && block.Cases[0].Arrow != c.Arrow {
			p.file.Fail(c, "mixed_cases")
		}
		switch {
		case !c.Arrow:
			for p.text != "case" && p.text != "default" && p.text != "}" && p.kind != endOfText {
				c.Body = append(c.Body, p.statement())
			}
		case !yields || p.text == "{" || p.text == "throw":
			c.Body = []Stmt{p.body()}
		default:
			value := p.expression()
			p.expect(";")
			c.Body = []Stmt{&Exit{value.Range(), "yield", value}}
		}
		block.Cases = append(block.Cases, c)
	})
	block.Span = p.from(start)
	return block
}

func (p *parser) caseLabels() *Case {
	c := &Case{Default: p.text == "default"}
	start := p.Start
	if !p.accept("default") {
		p.expect("case")
		p.inLabel = true
		for more := true; more; more = p.accept(",") {
			if n := p.skipType(0); p.text == "final" || n > 0 && (p.peek(n).kind == identifier || p.peek(n).text == "(") {
				c.Labels = append(c.Labels, p.pattern())
			} else if c.Default = p.accept("default"); !c.Default {
				c.Labels = append(c.Labels, p.conditional())
			}
		}
		if p.accept("when") {
			c.Guard = p.conditional()
		}
		p.inLabel = false
	}
	c.Span = p.from(start)
	if c.Arrow = p.accept("->"); !c.Arrow {
		p.expect(":")
	}
	return c
}

func (p *parser) pattern() *Pattern {
	defer p.unnest(p.nest())
	start := p.Start
	pattern := &Pattern{}
	modifiers := p.modifiers()
	if p.text != "_" {
		pattern.Type = p.typeOrVar()
	}
	if pattern.Record = p.text == "("; pattern.Record {
		pattern.Components = parenthesized(p, p.pattern)
	} else if p.kind == identifier {
		pattern.Binding = &Variable{Ident: p.ident(), Modifiers: modifiers}
	}
	pattern.Span = p.from(start)
	return pattern
}
