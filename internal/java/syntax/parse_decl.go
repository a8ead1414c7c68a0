package syntax

var modifierWords = map[string]Modifier{
	"public": Public, "protected": Protected, "private": Private, "static": Static, "final": Final,
	"abstract": Abstract, "native": Native, "volatile": Volatile, "synchronized": Synchronized,
	"default": Default, "transient": Inert, "strictfp": Inert,
}

func (p *parser) modifiers() (m Modifiers) {
	for {
		switch {
		case p.text == "@" && p.peek(1).text != "interface":
			m.Annotations = append(m.Annotations, p.annotation())
			continue
		case p.text == "sealed" && p.peek(1).kind == keyword:
			m.Modifier |= Sealed
		case p.text == "non" && p.peek(1).text == "-" && p.peek(2).text == "sealed":
			p.take()
			p.take()
			m.Modifier |= Inert
		case p.kind == keyword && modifierWords[p.text] != 0 && p.peek(1).text != "(":
			m.Modifier |= modifierWords[p.text]
		default:
			return m
		}
		p.take()
	}
}

func (p *parser) annotation() *Annotation {
	defer p.unnest(p.nest())
	start := p.take().Start
	names := separated(p, ".", p.ident)
	annotation := &Annotation{Span: p.from(start), Name: names[len(names)-1].Name}
	if p.text == "(" {
		annotation.Args = map[string]Expr{}
		parenthesized(p, func() Expr {
			name := "value"
			if p.peek(1).text == "=" {
				name = p.ident().Name
				p.take()
			}
			annotation.Args[name] = p.initializer()
			return nil
		})
	}
	return annotation
}

var classKinds = map[string]ClassKind{"class": PlainKind, "interface": InterfaceKind, "enum": EnumKind, "record": RecordKind}

func (p *parser) atClass() bool {
	switch p.text {
	case "class", "interface", "enum":
		return true
	case "record":
		return p.peek(1).kind == identifier
	}
	return p.text == "@" && p.peek(1).text == "interface"
}

func (p *parser) class(modifiers Modifiers) *Class {
	p.accept("@")
	class := &Class{Modifiers: modifiers, Kind: classKinds[p.take().text]}
	class.Ident = p.ident()
	class.TypeParams = p.typeParameters()
	if class.Kind == RecordKind {
		class.Components = parenthesized(p, p.parameter)
	}
	if class.Kind == PlainKind && p.accept("extends") {
		class.Extends = p.typ()
	}
	if class.Kind == InterfaceKind && p.accept("extends") || class.Kind != InterfaceKind && p.accept("implements") {
		class.Implements = p.types()
	}
	if p.accept("permits") {
		class.Permits = p.types()
	}
	p.classBody(class)
	p.file.addImplicitMembers(class)
	return class
}

func (p *parser) classBody(class *Class) {
	defer p.unnest(p.nest())
	outerLambda, inLabel := p.lambda, p.inLabel
	p.lambda, p.inLabel = nil, false
	p.expect("{")
	if class.Kind == EnumKind {
		p.enumConstants(class)
	}
	p.untilBrace(func() {
		if !p.accept(";") {
			p.member(class, p.modifiers())
		}
	})
	p.lambda, p.inLabel = outerLambda, inLabel
}

func (p *parser) anonymousClass(at Span) *Class {
	if p.text != "{" {
		return nil
	}
	class := &Class{Ident: Ident{Span: at}}
	p.classBody(class)
	return class
}

func (p *parser) enumConstants(class *Class) {
	for p.kind == identifier || p.text == "@" {
		constant := &Field{EnumConstant: true, Ordinal: len(class.Fields)}
		constant.Modifiers = p.modifiers()
		constant.Modifier = Public | Static | Final
		constant.Ident = p.ident()
		constant.Type = &Type{Span: constant.Span, Name: class.Name}
		creation := &New{Span: constant.Span, Type: constant.Type}
		if p.text == "(" {
			creation.Args = p.arguments()
		}
		creation.Body = p.anonymousClass(constant.Span)
		constant.Init = creation
		class.Fields = append(class.Fields, constant)
		if !p.accept(",") {
			break
		}
	}
	if p.text != "}" {
		p.expect(";")
	}
}

func (p *parser) member(class *Class, modifiers Modifiers) {
	if class.Kind == InterfaceKind && !modifiers.Has(Private) {
		modifiers.Modifier |= Public
	}
	if p.atClass() {
		if class.Kind == InterfaceKind {
			modifiers.Modifier |= Static
		}
		class.Classes = append(class.Classes, p.class(modifiers))
		return
	}
	if p.text == "{" {
		block := p.block()
		class.Fields = append(class.Fields, &Field{Variable: Variable{Ident: Ident{Span: block.Span}, Modifiers: modifiers}, Block: block})
		return
	}
	if p.text == "fun" {
		p.file.Fail(p.Span, "kotlin")
	}
	method := &Method{Modifiers: modifiers, TypeParams: p.typeParameters()}
	method.Compact = class.Kind == RecordKind && p.peek(1).text == "{"
	if p.kind == identifier && (p.peek(1).text == "(" || method.Compact) {
		if p.text != class.Name {
			p.file.Fail(p.Span, "no_result_type", p.text)
		}
		method.Ident = Ident{p.take().Span, Constructor}
	} else if method.Result = p.typ(); p.peek(1).text == "(" {
		method.Ident = p.ident()
	} else {
		p.fields(class, modifiers, method.Result)
		return
	}
	p.methodRest(class, method)
}

func (p *parser) fields(class *Class, modifiers Modifiers, t *Type) {
	if p.text == "." || p.text == "=" {
		p.file.Fail(t, "statement_in_class")
	}
	if class.Kind == InterfaceKind {
		modifiers.Modifier |= Static | Final
	}
	for _, variable := range p.declarators(modifiers, t) {
		class.Fields = append(class.Fields, &Field{Variable: *variable})
	}
	p.semicolon()
}

func (p *parser) declarators(modifiers Modifiers, t *Type) []*Variable {
	return separated(p, ",", func() *Variable {
		variable := &Variable{Ident: p.ident(), Modifiers: modifiers}
		variable.Type = p.dimensions(t)
		if p.accept("=") {
			variable.Init = p.initializer()
		}
		return variable
	})
}

func (p *parser) methodRest(class *Class, method *Method) {
	class.Methods = append(class.Methods, method)
	if method.Compact {
		method.Params = class.Components
	} else {
		method.Params = parenthesized(p, p.parameter)
	}
	method.Result = p.dimensions(method.Result)
	if p.accept("throws") {
		p.types() // checked exceptions are not enforced
	}
	if p.accept("default") {
		p.initializer()
	}
	switch {
	case p.text != "{":
		p.expect(";")
		if class.Kind == InterfaceKind && !method.Has(Native|Static|Default|Private) {
			method.Modifier |= Abstract
		}
	case p.skipBodies:
		method.Body = deferredBody(p.file, p.Start)
		p.lexer.offset, p.ahead = p.End, p.ahead[:p.head+1]
		p.lexer.skipBlock()
		p.take()
	default:
		method.Body = parsedBody(p.block())
	}
}

func (p *parser) parameter() *Variable {
	param := &Variable{Modifiers: p.modifiers(), Type: p.typ()}
	if param.Varargs = p.accept("..."); param.Varargs {
		param.Type = p.arrayOf(param.Type)
	}
	param.Ident = p.ident()
	param.Type = p.dimensions(param.Type)
	return param
}
