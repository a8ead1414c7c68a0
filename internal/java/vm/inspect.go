package vm

import (
	"cmp"
	"strconv"
	"strings"

	"poolscope/internal/java/compile"
	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// Frame is a call of one of the user's methods.
type Frame struct {
	Class, Method string
	// File is an index into the program's files.
	File, Line int
	Locals     []Local
}

// Local is a variable and a short text for its value.
type Local struct{ Name, Value string }

// Stack returns a thread's calls of the user's methods, innermost first.
func (h Heap) Stack(t *sim.Thread) []Frame {
	var frames []Frame
	for frame := range t.Frames {
		me, pc := h.Machine.methodAt(t.Stack[frame]), int32(t.PCAt(frame))
		if me == nil || !compile.Visible(me.Method) {
			continue
		}
		shown := Frame{Class: shortName(me.Host), Method: me.Name, File: me.Host.Shape().File, Line: int(me.code.Places[pc].Line)}
		for _, v := range me.code.Vars {
			if v.Start <= pc && pc < v.End {
				shown.Locals = h.appendLocal(shown.Locals, v.Var, t.Stack[int(frame)+sim.FrameHeader+int(v.Register)])
			}
		}
		frames = append(frames, shown)
	}
	return frames
}

// appendLocal shows a lambda's own object as the variables that it captured.
func (h Heap) appendLocal(locals []Local, v *ir.Var, word sim.Word) []Local {
	if v.Name != "this" || !h.ClassOf(sim.Ref(word)).Flags.Has(ir.Lambda) {
		return append(locals, Local{v.Name, h.describeValue(v.Type.Kind, word, true)})
	}
	for _, field := range h.ClassOf(sim.Ref(word)).Shape().Fields {
		name := strings.TrimSuffix(strings.TrimPrefix(field.Name, "val$"), "$0")
		locals = append(locals, Local{name, h.describeValue(field.Type.Kind, h.fieldOf(sim.Ref(word), field), true)})
	}
	return locals
}

func (h Heap) fieldOf(object sim.Ref, field *ir.Field) sim.Word {
	return h.Heap[int(object)+h.Machine.offsets[field]]
}

// shortName is a class's name without its package, which an anonymous class has too.
func shortName(class *ir.Class) string {
	return cmp.Or(class.SimpleName, class.Name[strings.LastIndexByte(class.Name, '.')+1:])
}

// Describe returns a short text for an object, without running Java.
func (h Heap) Describe(object sim.Ref) string {
	return h.describeValue(ir.Ref, sim.Word(object), false)
}

const (
	shownChars    = 60
	shownElements = 6
)

// describeValue shows what an object holds only if contents is set.
func (h Heap) describeValue(kind ir.Kind, word sim.Word, contents bool) string {
	if kind != ir.Ref || word == 0 {
		return h.Machine.plainText(kind, word)
	}
	object, m := sim.Ref(word), h.Machine
	class, isJava := h.TypeOf(object).Class.(*Class)
	switch {
	case h.TypeOf(object) == monitorType:
		return h.Describe(sim.At[monitor](h.World, object).object)
	case !isJava:
		return h.TypeOf(object).Name
	case class == m.stringClass:
		return strconv.Quote(h.excerpt(object))
	case class.Flags.Has(ir.Lambda):
		return describeLambda(class)
	case class.Element.Kind != ir.Void:
		return h.describeArray(object, class, contents)
	case class == m.Class("java.lang.Class") && h.Reflected(object) != nil:
		return shortName(h.Reflected(object).Class) + ".class"
	case h.Is(object, sim.ThreadType) && sim.At[sim.ThreadRecord](h.World, object).ID != 0:
		return shortName(class.Class) + " " + strconv.Quote(h.ThreadOf(object).Name())
	case m.IsSubtype(class, m.Class("java.lang.Enum")):
		return h.excerpt(sim.Ref(*h.Field(object, "name")))
	case m.IsSubtype(class, m.Class("java.lang.Throwable")) && *h.Field(object, "detailMessage") != 0:
		return shortName(class.Class) + ": " + h.excerpt(sim.Ref(*h.Field(object, "detailMessage")))
	}
	return h.describeInstance(object, class, contents)
}

func (h Heap) excerpt(text sim.Ref) string {
	if runes := []rune(h.Text(text)); len(runes) > shownChars {
		return string(runes[:shownChars]) + "…"
	}
	return h.Text(text)
}

func describeLambda(class *Class) string {
	if !class.User {
		return "λ"
	}
	return "λ " + class.lambdaMethod().Host.Shape().SourceFile + ":" + strconv.Itoa(class.lambdaMethod().Line)
}

func (h Heap) describeArray(array sim.Ref, class *Class, contents bool) string {
	text := class.Element.String() + "[" + strconv.Itoa(h.Len(array)) + "]"
	if !contents || h.Len(array) == 0 {
		return text
	}
	items := make([]string, min(h.Len(array), shownElements+1))
	for i := range items {
		if class.Type.Shape == sim.ByteArray {
			items[i] = h.Machine.plainText(class.Element.Kind, sim.Word(int8(h.Bytes(array)[i])))
		} else {
			items[i] = h.describeValue(class.Element.Kind, h.Words(array)[i], false)
		}
	}
	return text + braced(items)
}

// describeInstance shows the user's own fields, and the value of a box or an atomic.
func (h Heap) describeInstance(object sim.Ref, class *Class, contents bool) string {
	var items []string
	for _, field := range class.Shape().Fields {
		if field.Flags.Has(ir.Static) || field.Flags.Has(ir.Synthetic) && !class.Flags.Has(ir.Record) {
			continue
		}
		isValue := !class.User && field.Name == "value"
		if isValue && field.Type.Kind != ir.Ref && strings.HasPrefix(class.Name, "java.lang.") {
			return h.Machine.plainText(field.Type.Kind, h.fieldOf(object, field))
		}
		if contents && (class.User || isValue && !strings.HasPrefix(class.Name, "java.lang.")) {
			items = append(items, field.Name+"="+h.describeValue(field.Type.Kind, h.fieldOf(object, field), false))
		}
	}
	return shortName(class.Class) + braced(items)
}

func braced(items []string) string {
	if len(items) == 0 {
		return ""
	}
	if len(items) > shownElements {
		items = append(items[:shownElements], "…")
	}
	return "{" + strings.Join(items, ", ") + "}"
}
