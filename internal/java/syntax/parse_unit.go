package syntax

import (
	"path"
	"slices"
	"strings"
)

// loose is what a unit holds outside any class.
type loose struct {
	members    Class
	statements []Stmt
	runs       bool // some statement is more than a declaration
}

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
	case p.text == "<", modifiers.Has(^Final), afterType > 0 && p.peek(afterType).kind == identifier && p.peek(afterType+1).text == "(":
		p.member(&outside.members, modifiers)
	case modifiers.Has(Final) || modifiers.Annotations != nil:
		outside.statements = append(outside.statements, p.localsStatement(start, modifiers))
	default:
		statement := p.statement()
		_, declares := statement.(*Locals)
		outside.runs = outside.runs || !declares
		outside.statements = append(outside.statements, statement)
	}
}

// wrap gives loose members and statements a class. With an instance main, that follows Java's rules
// for a compact source file. Otherwise statements become a main, and all members are static.
func (f *File) wrap(unit *Unit, outside *loose) {
	class := &outside.members
	var main *Method
	hasEntry := false
	for _, method := range class.Methods {
		if method.Name == "main" && !outside.runs {
			main = method
		}
		hasEntry = hasEntry || method.Annotation("Test") != nil || method.Annotation("Bean") != nil
	}
	hasEntry = main != nil || hasEntry && !outside.runs
	switch {
	case hasEntry:
		outside.declareAsFields()
		class.Span = class.Methods[0].Span
	case len(outside.statements) > 0 || len(class.Fields) > 0:
		class.Span = outside.addMain(f)
	case len(class.Methods) > 0:
		class.Span = class.Methods[0].Span
	default:
		return
	}
	compact := main != nil && !main.Has(Static)
	if !compact {
		for _, field := range class.Fields {
			field.Modifier |= Static
		}
		for _, method := range class.Methods {
			method.Modifier |= Static
		}
	}
	class.Name = f.implicitName(unit)
	unit.Classes = slices.DeleteFunc(unit.Classes, func(c *Class) bool {
		nested := compact || c.Kind == PlainKind && c.Has(Static)
		if nested {
			class.Classes = append(class.Classes, c)
		}
		return nested
	})
	class.Modifier = Final | Generated
	f.addImplicitMembers(class)
	unit.Implicit = class
	unit.Classes = append([]*Class{class}, unit.Classes...)
}

func (l *loose) declareAsFields() {
	for _, statement := range l.statements {
		for _, variable := range statement.(*Locals).Vars {
			l.members.Fields = append(l.members.Fields, &Field{Variable: *variable})
		}
	}
	slices.SortStableFunc(l.members.Fields, func(a, b *Field) int { return a.Start - b.Start })
}

// addMain makes a main method of the statements and returns where it starts.
func (l *loose) addMain(f *File) Span {
	body := &Block{Stmts: l.statements}
	if n := len(l.statements); n > 0 {
		body.Span = Span{l.statements[0].Range().Start, l.statements[n-1].Range().End}
	} else {
		body.Span = l.members.Fields[0].Span
	}
	main := f.Generate("public void main() {}", body.Span).Methods[0]
	main.Body = parsedBody(body)
	l.members.Methods = append([]*Method{main}, l.members.Methods...)
	return body.Span
}

// implicitName names the class after the file, as Java does, if that name is valid and free.
func (f *File) implicitName(unit *Unit) string {
	name, isJava := strings.CutSuffix(path.Base(f.Name), ".java")
	if tokens := tokenize(name); !isJava || len(tokens) != 1 || tokens[0].kind != identifier {
		name = "Main"
	}
	for slices.ContainsFunc(unit.Classes, func(c *Class) bool { return c.Name == name }) {
		name += "Snippet"
	}
	return name
}
