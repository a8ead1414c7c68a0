package check

import (
	"path"
	"slices"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// onDemand turns a step of checking into an ir.Method's Body.
func onDemand(lower func() *ir.Body) func() (*ir.Body, error) {
	return func() (_ *ir.Body, err error) {
		defer syntax.Catch(&err)
		return lower(), nil
	}
}

func ready(body *ir.Body) func() (*ir.Body, error) {
	return func() (*ir.Body, error) { return body, nil }
}

var kindFlags = [...]ir.Flags{syntax.InterfaceKind: ir.Interface, syntax.EnumKind: ir.Enum, syntax.RecordKind: ir.Record}

// Shape returns supertypes and fields.
func (k *class) Shape() *ir.Shape {
	if k.shape != nil {
		return k.shape
	}
	shape := &ir.Shape{Flags: flagsOf(k.linked().decl.Modifier) | kindFlags[k.decl.Kind], SourceFile: k.sourceFile(), File: k.unit.index}
	for i, super := range k.supertypes {
		if i == 0 {
			shape.Super = super.class.ir
		} else {
			shape.Interfaces = append(shape.Interfaces, super.class.ir)
		}
	}
	for _, decl := range k.decl.Fields {
		if decl.Block == nil {
			f := k.fieldOf(decl)
			if f.isStatic() && f.constantValue() != nil {
				continue
			}
			shape.Fields = append(shape.Fields, f.ir)
		}
		if decl.Has(syntax.Static) && (decl.Block != nil || decl.Init != nil) && shape.Initializer == nil {
			shape.Initializer = &ir.Method{
				Owner: k.ir, Host: k.ir, Name: "<clinit>", Flags: ir.Static | ir.Synthetic, Line: k.body.line(decl),
				Body: onDemand(func() *ir.Body { return &ir.Body{Block: k.initialized().static.block} }),
			}
		}
	}
	if k.isInner() {
		shape.Fields = append(shape.Fields, k.outerField())
	}
	for _, captured := range k.captures {
		shape.Fields = append(shape.Fields, captured.field)
	}
	k.shape = shape
	return shape
}

// sourceFile is the file's own name, or for pasted text the name that javac would have demanded.
func (k *class) sourceFile() string {
	if name := path.Base(k.unit.file.Name); strings.HasSuffix(name, ".java") {
		return name
	}
	for _, decl := range k.unit.Classes {
		if decl.Has(syntax.Public) || decl == k.unit.Implicit {
			return decl.Name + ".java"
		}
	}
	return k.outermost().ir.SimpleName + ".java"
}

// Methods returns the methods with a name that the class declares.
func (k *class) Methods(name string) []*ir.Method {
	var methods []*ir.Method
	for _, m := range k.ownMethods(name) {
		methods = append(methods, m.ir)
	}
	return methods
}

// MethodNames lists the names that Methods knows.
func (k *class) MethodNames() []string {
	var names []string
	for _, decl := range k.loaded().decl.Methods {
		if !slices.Contains(names, decl.Name) {
			names = append(names, decl.Name)
		}
	}
	return names
}

// Dispatch returns what a virtual call runs on an instance of this class.
func (k *class) Dispatch(called *ir.Method) *ir.Method {
	owner, declared := called.Owner.Definition.(*class)
	if !declared {
		return called
	}
	methods := owner.ownMethods(called.Name)
	i := slices.IndexFunc(methods, func(m *method) bool { return m.ir == called })
	if i < 0 {
		return called
	}
	wanted := methods[i]
	// A user's method does not override one of the library that the user cannot see.
	for !owner.passesOn(&wanted.decl.Modifiers, k.loaded()) && k.superclass() != nil {
		k = k.superclass().class
	}
	for _, m := range k.visible(called.Name) {
		if k.sameSignature(m, wanted) && !m.has(syntax.Abstract) {
			return m.bridgeFrom(wanted)
		}
	}
	if wanted.has(syntax.Abstract) {
		return nil
	}
	return called
}

// bridgeFrom returns the method itself, or a bridge to it if the overridden method has another erasure.
// A different result needs none, but the user's stack traces show the one that javac writes.
func (m *method) bridgeFrom(overridden *method) *ir.Method {
	k := m.owner
	if slices.Equal(m.ir.Params, overridden.ir.Params) && (m.ir.Result == overridden.ir.Result || !k.unit.user) {
		return m.ir
	}
	key := [2]*method{m, overridden}
	if k.bridges[key] != nil {
		return k.bridges[key]
	}
	bridge := *overridden.ir
	bridge.Owner, bridge.Host, bridge.Flags, bridge.Line = k.ir, k.ir, ir.Public|ir.Synthetic, k.body.line(k.decl)
	if !k.unit.user {
		bridge.Flags |= ir.Hidden
	}
	this := &ir.Var{Type: k.erase(k.raw)}
	body := &ir.Body{Params: []*ir.Var{this}}
	call := &ir.Call{Method: m.ir, Args: []ir.Expr{&ir.Local{Var: this}}}
	for i, t := range bridge.Params {
		param := &ir.Var{Type: t}
		body.Params = append(body.Params, param)
		call.Args = append(call.Args, k.castIfNeeded(&ir.Local{Var: param}, m.ir.Params[i], 0))
	}
	body.Block = &ir.Block{Stmts: returning(call, bridge.Result, bridge.Line)}
	bridge.Body = ready(body)
	if k.bridges == nil {
		k.bridges = map[[2]*method]*ir.Method{}
	}
	k.bridges[key] = &bridge
	return &bridge
}

// returning evaluates code and returns, with its value unless the result is void.
func returning(code ir.Expr, result ir.Type, line int) []ir.Stmt {
	at := ir.At{Line: line}
	if result.Kind == ir.Void {
		return []ir.Stmt{&ir.Eval{At: at, X: code}, &ir.Return{}}
	}
	return []ir.Stmt{&ir.Return{At: at, Value: code}}
}

// An arrayClass has Object's methods and none of its own.
type arrayClass struct{ *checker }

var descriptors = [...]string{ir.Boolean: "Z", ir.Byte: "B", ir.Short: "S", ir.Char: "C", ir.Int: "I", ir.Long: "J", ir.Float: "F", ir.Double: "D"}

// ArrayOf returns the class of arrays of an element type.
func (c *checker) ArrayOf(element ir.Type) *ir.Class {
	if c.arrays[element] == nil {
		var name string
		switch {
		case element.Kind != ir.Ref:
			name = descriptors[element.Kind]
		case element.Class.Element.Kind != ir.Void:
			name = element.Class.Name
		default:
			name = "L" + element.Class.Name + ";"
		}
		c.arrays[element] = c.newIRClass("["+name, element.String()+"[]", arrayClass{c})
		c.arrays[element].Element = element
	}
	return c.arrays[element]
}

// Shape returns the supertypes of every array.
func (a arrayClass) Shape() *ir.Shape {
	return &ir.Shape{Flags: ir.Public | ir.Final, Super: a.object.class.ir, Interfaces: []*ir.Class{a.known("Cloneable").ir, a.known("Serializable").ir}}
}

// Methods returns nothing.
func (arrayClass) Methods(string) []*ir.Method { return nil }

// MethodNames returns nothing.
func (arrayClass) MethodNames() []string { return nil }

// Dispatch returns the method of Object.
func (a arrayClass) Dispatch(called *ir.Method) *ir.Method { return a.object.class.Dispatch(called) }
