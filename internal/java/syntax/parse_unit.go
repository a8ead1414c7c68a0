package syntax

import "strings"

func (p *parser) units() {
	for first := true; first || p.kind != endOfText; first = false {
		unit := &Unit{}
		if p.accept("package") {
			unit.Package = strings.Join(p.dottedName(), ".")
			p.expect(";")
		}
		var outside loose
		for p.kind != endOfText && p.text != "package" {
			p.topLevel(unit, &outside)
		}
		p.file.Units = append(p.file.Units, unit)
		p.file.wrap(unit, &outside)
	}
}

func (p *parser) dottedName() []string {
	return separated(p, ".", func() string {
		if p.accept("*") {
			return "*"
		}
		return p.ident().Name
	})
}

func (p *parser) importDeclaration(unit *Unit) {
	start := p.take().Start
	static := p.accept("static")
	if p.text == "module" && p.peek(1).kind == identifier {
		p.take()
		p.dottedName() // every library class is visible anyway
	} else {
		names := p.dottedName()
		last := len(names) - 1
		unit.Imports = append(unit.Imports, Import{p.from(start), static, strings.Join(names[:last], "."), names[last]})
	}
	p.expect(";")
}

func (p *parser) topLevel(unit *Unit, outside *loose) {
	if p.accept(";") {
		return
	}
	if p.text == "import" {
		p.importDeclaration(unit)
		return
	}
	start := p.Start
	modifiers := p.modifiers()
	afterType := p.skipType(0)
	switch {
	case p.atClass():
		unit.Classes = append(unit.Classes, p.class(modifiers))
		outside.declarations = append(outside.declarations, p.lexer.text[start:p.lastEnd])
	case p.text == "<", modifiers.Has(^Final), afterType > 0 && p.peek(afterType).kind == identifier && p.peek(afterType+1).text == "(":
		p.member(&outside.members, modifiers)
		outside.declarations = append(outside.declarations, p.lexer.text[start:p.lastEnd])
	case modifiers.Has(Final) || modifiers.Annotations != nil:
		outside.statements = append(outside.statements, p.localsStatement(start, modifiers))
	default:
		statement := p.statement()
		_, declares := statement.(*Locals)
		outside.runs = outside.runs || !declares
		outside.statements = append(outside.statements, statement)
	}
}
