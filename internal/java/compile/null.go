package compile

import (
	"cmp"
	"strconv"
	"strings"

	"poolscope/internal/java/ir"
)

// NullMessage words the NullPointerException of an instruction as a JVM does from release 15 on,
// for a class compiled with its variables' names.
func (c *Code) NullMessage(pc int) string {
	action, subject := failedAction(c.Instrs[pc].Op, c.Places[pc].Source)
	for cast, ok := subject.(*ir.Cast); ok; cast, ok = subject.(*ir.Cast) {
		subject = cast.X
	}
	name := sourceText(subject)
	if _, isCall := subject.(*ir.Call); isCall {
		return action + ` because the return value of "` + name + `" is null`
	} else if name != "" {
		return action + ` because "` + name + `" is null`
	}
	return action
}

func failedAction(op Op, source ir.Expr) (action string, subject ir.Expr) {
	switch op {
	case Throw:
		return "Cannot throw exception", source
	case Lock:
		return "Cannot enter synchronized block", source
	}
	fieldVerb, arrayVerb := "read", "load from"
	if assign, ok := source.(*ir.Assign); ok {
		source, fieldVerb, arrayVerb = assign.Target, "assign", "store to"
	}
	switch e := source.(type) {
	case *ir.Get:
		return "Cannot " + fieldVerb + ` field "` + e.Field.Name + `"`, e.Object
	case *ir.Index:
		return "Cannot " + arrayVerb + " " + cmp.Or(elementNames[e.Type.Kind], e.Type.Kind.String()) + " array", e.Array
	case *ir.Length:
		return "Cannot read the array length", e.Array
	case *ir.Call:
		return `Cannot invoke "` + methodText(e) + `"`, e.Args[0]
	}
	return "", nil
}

var elementNames = [...]string{ir.Boolean: "byte/boolean", ir.Byte: "byte/boolean", ir.Ref: "object"}

// sourceText is empty for an expression that has no name.
func sourceText(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Local:
		return e.Var.Name
	case *ir.Cast:
		return sourceText(e.X)
	case *ir.Const:
		if e.Type.Kind == ir.Ref {
			return "null"
		}
		return strconv.FormatInt(e.Int, 10)
	case *ir.Get:
		if e.Object == nil {
			return classText(e.Field.Owner) + "." + e.Field.Name
		}
		// A lambda's captured variables are its fields here, but parameters on a JVM.
		if object := sourceText(e.Object); object != "" && !e.Field.Owner.Shape().Flags.Has(ir.Lambda) {
			return object + "." + e.Field.Name
		}
		return strings.TrimPrefix(e.Field.Name, "val$")
	case *ir.Index:
		return cmp.Or(sourceText(e.Array), "...") + "[" + cmp.Or(sourceText(e.Index), "...") + "]"
	case *ir.Call:
		return methodText(e)
	}
	return ""
}

func methodText(call *ir.Call) string {
	method, owner := call.Method, call.Method.Owner
	if !method.Flags.Has(ir.Static) && owner.Name != "java.lang.Object" {
		owner = cmp.Or(call.Args[0].StaticType().Class, owner)
	}
	params := make([]string, len(method.Params))
	for i, param := range method.Params {
		params[i] = typeText(param)
	}
	return classText(owner) + "." + method.Name + "(" + strings.Join(params, ", ") + ")"
}

func typeText(t ir.Type) string {
	if t.Class == nil {
		return t.String()
	}
	return classText(t.Class)
}

func classText(class *ir.Class) string {
	switch {
	case class.Element.Kind != ir.Void:
		return typeText(class.Element) + "[]"
	case class.Name == "java.lang.Object" || class.Name == "java.lang.String":
		return class.SimpleName
	}
	return class.Name
}
