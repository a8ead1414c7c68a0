package check

import (
	"slices"
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// A lambdaClass is the class of one lambda or method reference.
type lambdaClass struct {
	shape      ir.Shape
	implements *class
	method     *ir.Method
	source     syntax.Span
}

// Shape returns the interface and the captured values.
func (l *lambdaClass) Shape() *ir.Shape { return &l.shape }

// Methods returns the lambda's method.
func (l *lambdaClass) Methods(name string) []*ir.Method {
	if name != l.method.Name {
		return nil
	}
	return []*ir.Method{l.method}
}

// MethodNames returns the name of the lambda's method.
func (l *lambdaClass) MethodNames() []string { return []string{l.method.Name} }

// Dispatch returns a default method or one of Object, or else the lambda's method.
func (l *lambdaClass) Dispatch(called *ir.Method) *ir.Method {
	if inherited := l.implements.Dispatch(called); inherited != nil {
		return inherited
	}
	if called.Name == l.implements.functionalMethod().decl.Name {
		return l.method
	}
	object := l.implements.object.class // the interface restates a method of Object, as Comparator does
	return object.Methods(called.Name)[0]
}

// closure makes the class for the finished body in this scope, and returns the code that creates an instance.
func (s *scope) closure(node syntax.Node, target *typ, params []*local, flags ir.Flags) *ir.New {
	host, implements := s.class, s.functionType(target).target.class
	definition := &lambdaClass{implements: implements, source: node.Range()}
	k := s.newIRClass(host.ir.Name+"$$Lambda", "", definition)
	k.User = host.ir.User
	definition.shape = ir.Shape{
		Flags: ir.Lambda | ir.Final | ir.Synthetic, Super: s.object.class.ir, Interfaces: []*ir.Class{implements.ir},
		SourceFile: host.sourceFile(), File: host.unit.index,
	}
	for _, marker := range s.classTypes(target) {
		if marker.form == declared && marker.class != implements && marker.class.isInterface() {
			definition.shape.Interfaces = append(definition.shape.Interfaces, marker.class.ir)
		}
	}
	s.checkFlow(s.block, nil, node)

	code := &ir.New{Typed: ir.Typed{Type: ir.Type{Kind: ir.Ref, Class: k}}, Line: s.line(node)}
	self := &ir.Var{Type: code.Type}
	prologue := s.open()
	for _, captured := range s.captures {
		f := captureField(k, captured.local)
		definition.shape.Fields = append(definition.shape.Fields, f)
		code.Presets = append(code.Presets, ir.Preset{Field: f, Value: s.enclosing.read(captured.local, captured.local.capturedAt)})
		prologue.block.Vars = append(prologue.block.Vars, captured.copy)
		prologue.emit(store(ir.At{}, &ir.Local{Var: captured.copy}, &ir.Get{Object: &ir.Local{Var: self}, Field: f}))
	}
	implemented := implements.functionalMethod().ir
	body := &ir.Body{Params: []*ir.Var{self}, Block: prologue.block}
	for i, param := range params {
		given := param.ir
		if !s.erasedSubtype(implemented.Params[i], given.Type) {
			given = &ir.Var{Type: implemented.Params[i]}
			prologue.block.Vars = append(prologue.block.Vars, param.ir)
			prologue.emit(store(ir.At{}, &ir.Local{Var: param.ir}, s.castIfNeeded(&ir.Local{Var: given}, param.ir.Type, 0)))
		}
		body.Params = append(body.Params, given)
	}
	prologue.emit(s.block)
	definition.method = &ir.Method{
		Owner: k, Host: host.ir, Name: "lambda$" + s.label + "$", Params: implemented.Params, Result: implemented.Result,
		Flags: ir.Public | ir.Lambda | ir.Synthetic | flags, Line: code.Line, Body: ready(body),
	}
	if flags.Has(ir.Hidden) || !host.unit.user {
		definition.method.Name += "0"
	} else {
		host.lambdas = append(host.lambdas, definition)
	}
	return code
}

// numberLambdas completes the names of the lambdas of a class as javac does, since stack traces show them.
// JDK 25 counts for each method name, outer lambdas first. Earlier ones count through the class, inner lambdas first.
func (k *class) numberLambdas() {
	modern := k.JDK >= 25
	slices.SortFunc(k.lambdas, func(a, b *lambdaClass) int {
		if modern {
			return a.source.Start - b.source.Start
		}
		if a.source.End == b.source.End {
			return b.source.Start - a.source.Start
		}
		return a.source.End - b.source.End
	})
	counts := map[string]int{}
	for number, l := range k.lambdas {
		if modern {
			number = counts[l.method.Name]
			counts[l.method.Name]++
		}
		l.method.Name += strconv.Itoa(number)
	}
}
