package syntax

import (
	"path"
	"slices"
	"strings"
)

// loose is what a unit holds outside any class.
type loose struct {
	members      Class
	statements   []Stmt
	declarations []string // the source of the members and classes
	runs         bool     // some statement is more than a declaration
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
		outside.declareAsFields(f)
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

func (l *loose) declareAsFields(f *File) {
	for _, statement := range l.statements {
		for _, variable := range statement.(*Locals).Vars {
			if variable.Type == nil {
				f.Fail(variable, "var_needs_type")
			}
			l.members.Fields = append(l.members.Fields, &Field{Variable: *variable})
		}
	}
	slices.SortStableFunc(l.members.Fields, func(a, b *Field) int { return a.Start - b.Start })
}

// freeNames returns the names that the members and classes use and do not seem to declare.
func (l *loose) freeNames() map[string]bool {
	free := map[string]bool{}
	tokens := tokenize(strings.Join(l.declarations, "\n"))
	for i := 1; i < len(tokens); i++ {
		before, name := tokens[i-1], tokens[i].text
		if before.kind == identifier || isPrimitive(before.text) || before.text == "]" || before.text == ">" && before.Start == tokens[max(i-2, 0)].End {
			free[name] = false
		} else if _, seen := free[name]; !seen && before.text != "." {
			free[name] = true
		}
	}
	return free
}

// shareVariables returns the statements, with each variable that a method or class uses turned into a field, as in JShell.
func (l *loose) shareVariables() (statements []Stmt) {
	free := l.freeNames()
	for _, statement := range l.statements {
		locals, ok := statement.(*Locals)
		if !ok {
			statements = append(statements, statement)
			continue
		}
		for _, v := range locals.Vars {
			if !free[v.Name] || v.Type == nil {
				statements = append(statements, &Locals{locals.Span, []*Variable{v}})
				continue
			}
			l.members.Fields = append(l.members.Fields, &Field{Variable: Variable{Ident: v.Ident, Type: v.Type}})
			value := v.Init
			if elements, ok := value.(*ArrayInit); ok && v.Type.Kind == ArrayType {
				value = &NewArray{Span: elements.Span, Type: v.Type, Init: elements}
			}
			if value != nil {
				statements = append(statements, &ExprStmt{v.Span, &Assign{Span: v.Span, Target: &v.Ident, Value: value}})
			}
		}
	}
	return statements
}

// addMain makes a main method of the statements and returns where it starts.
func (l *loose) addMain(f *File) Span {
	body := &Block{Stmts: l.shareVariables()}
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
