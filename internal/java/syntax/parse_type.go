package syntax

func isPrimitive(word string) bool {
	switch word {
	case "void", "boolean", "byte", "short", "char", "int", "long", "float", "double":
		return true
	}
	return false
}

// skipType returns the place after a type that starts n tokens ahead, or 0 if none starts there.
func (p *parser) skipType(n int) int {
	if isPrimitive(p.peek(n).text) {
		n++
	} else {
		for {
			if p.peek(n).kind != identifier {
				return 0
			}
			if n++; p.peek(n).text == "<" {
				if n = p.skipTypeArguments(n); n == 0 {
					return 0
				}
			}
			if p.peek(n).text != "." || p.peek(n+1).kind != identifier {
				break
			}
			n++
		}
	}
	for p.peek(n).text == "[" && p.peek(n+1).text == "]" {
		n += 2
	}
	return n
}

var typeArgumentWords = wordSet(", . ? [ ] @ extends super")

func (p *parser) skipTypeArguments(n int) int {
	for open := 0; open <= MaxNesting; n++ {
		switch t := p.peek(n); {
		case t.text == "<":
			open++
		case t.text == ">":
			if open--; open == 0 {
				return n + 1
			}
		case t.kind != identifier && !typeArgumentWords[t.text] && !isPrimitive(t.text):
			return 0
		}
	}
	return 0
}

// atDeclaration reports whether a type and then a name come next.
func (p *parser) atDeclaration() bool {
	n := p.skipType(0)
	return n > 0 && p.peek(n).kind == identifier
}

func (p *parser) typ() *Type { return p.dimensions(p.elementType()) }

// typeOrVar returns nil for "var".
func (p *parser) typeOrVar() *Type {
	if p.text == "var" && p.peek(1).kind == identifier {
		p.take()
		return nil
	}
	return p.typ()
}

func (p *parser) types() []*Type { return separated(p, ",", p.typ) }

func (p *parser) elementType() *Type {
	defer p.unnest(p.nest())
	p.skipAnnotations()
	start := p.Start
	if isPrimitive(p.text) {
		t := p.take()
		return &Type{Span: t.Span, Kind: PrimitiveType, Name: t.text}
	}
	var t *Type
	for {
		t = &Type{Name: p.ident().Name, Of: t}
		if p.text == "<" {
			t.Args = p.typeArguments()
			t.Diamond = t.Args == nil
		}
		t.Span = p.from(start)
		if p.text != "." || p.peek(1).kind != identifier {
			return t
		}
		p.nest()
		p.take()
	}
}

// dimensions wraps a type in an array for each "[]" that follows.
func (p *parser) dimensions(t *Type) *Type {
	defer p.unnest(p.depth)
	for t != nil && p.text == "[" && p.peek(1).text == "]" {
		p.nest()
		p.take()
		p.take()
		t = p.arrayOf(t)
	}
	return t
}

func (p *parser) arrayOf(element *Type) *Type {
	return &Type{Span: p.from(element.Start), Kind: ArrayType, Of: element}
}

// typeArguments returns nil if there are none, or only a diamond.
func (p *parser) typeArguments() []*Type {
	if !p.accept("<") || p.accept(">") {
		return nil
	}
	args := separated(p, ",", p.typeArgument)
	p.expect(">")
	return args
}

func (p *parser) typeArgument() *Type {
	start := p.Start
	if !p.accept("?") {
		return p.typ()
	}
	wildcard := &Type{Kind: ExtendsType}
	if p.accept("extends") {
		wildcard.Of = p.typ()
	} else if p.accept("super") {
		wildcard.Kind, wildcard.Of = SuperType, p.typ()
	}
	wildcard.Span = p.from(start)
	return wildcard
}

func (p *parser) typeParameters() []*TypeParam {
	if !p.accept("<") {
		return nil
	}
	params := separated(p, ",", func() *TypeParam {
		p.skipAnnotations()
		param := &TypeParam{Ident: p.ident()}
		if p.accept("extends") {
			param.Bounds = separated(p, "&", p.typ)
		}
		return param
	})
	p.expect(">")
	return params
}

func (p *parser) skipAnnotations() {
	for p.text == "@" {
		p.annotation()
	}
}
