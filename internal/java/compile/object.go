package compile

import (
	"slices"

	"poolscope/internal/java/ir"
)

// access marks a point where another thread may get in.
func (c *compiler) access(shared bool) {
	if shared {
		c.emit(Access, 0, 0, 0)
	}
}

// shares reports whether threads can race on a field. The library says so by declaring it volatile.
func (c *compiler) shares(field *ir.Field) bool {
	return field.Flags.Has(ir.Volatile) || c.visible && !field.Flags.Has(ir.Final|ir.Synthetic)
}

// unchanging lists library classes whose methods cannot observe another thread, except by steps of their own.
var unchanging = []string{
	"String", "Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double", "Number",
	"Class", "Enum", "Throwable", "TimeUnit", "PrintStream", "Logger", "Runnable", "Callable",
}

// sharesThrough reports whether a call counts as one shared access, since the library's own accesses do not.
func (c *compiler) sharesThrough(method *ir.Method) bool {
	return c.method.Host.User && !method.Owner.User && !method.Flags.Has(ir.Static) && method.Name != "<init>" &&
		!slices.Contains(unchanging, method.Owner.SimpleName)
}

func (c *compiler) get(e *ir.Get, to int32) {
	if e.Object == nil {
		c.access(c.shares(e.Field))
		c.emitFor(e, e.Line, GetStatic, to, 0, c.site(Site{Class: e.Field.Owner, Field: e.Field}))
		return
	}
	object := c.value(e.Object)
	c.access(c.shares(e.Field))
	c.emitFor(e, e.Line, GetField, to, object, int32(c.linker.Offset(e.Field)))
}

type accessors struct{ get, set Op }

func elementOps(element ir.Kind) accessors {
	switch element {
	case ir.Boolean, ir.Byte:
		return accessors{GetByte, SetByte}
	case ir.Ref:
		return accessors{GetWord, SetRef}
	}
	return accessors{GetWord, SetWord}
}

// assign returns the register that holds the assigned value.
func (c *compiler) assign(e *ir.Assign) int32 {
	switch target := e.Target.(type) {
	case *ir.Get:
		return c.set(e, target)
	case *ir.Index:
		operands := c.values(target.Array, target.Index, e.Value)
		c.access(c.visible)
		c.emitFor(e, target.Line, elementOps(target.Type.Kind).set, operands[2], operands[0], operands[1])
		return operands[2]
	default:
		variable := target.(*ir.Local).Var
		c.store(e.Value, c.registers[variable])
		c.show(variable)
		return c.registers[variable]
	}
}

func (c *compiler) set(e *ir.Assign, target *ir.Get) int32 {
	field := target.Field
	if target.Object == nil {
		value := c.value(e.Value)
		c.access(c.shares(field))
		c.emitFor(e, target.Line, SetStatic, value, 0, c.site(Site{Class: field.Owner, Field: field}))
		return value
	}
	operands := c.values(target.Object, e.Value)
	c.access(c.shares(field))
	c.emitFor(e, target.Line, SetField, operands[1], operands[0], int32(c.linker.Offset(field)))
	return operands[1]
}

func (c *compiler) initialize(class *ir.Class) {
	running := class == c.method.Owner && !c.method.Flags.Has(ir.Hidden)
	if !running && c.linker.HasInitializer(class) {
		c.emit(Init, 0, 0, c.site(Site{Class: class}))
	}
}

func (c *compiler) call(e *ir.Call, to int32) {
	if doesNothing(e.Method) {
		return
	}
	args := c.values(e.Args...)
	op, hasReceiver := Call, int32(1)
	if e.Virtual {
		op = CallVirtual
	} else if e.Method.Flags.Has(ir.Static) {
		hasReceiver = 0
		c.initialize(e.Method.Owner)
	}
	c.access(c.sharesThrough(e.Method))
	if field := fieldReadBy(e); field != nil && to != NoRegister {
		c.emitFor(e, e.Line, GetField, to, args[0], int32(c.linker.Offset(field)))
		return
	}
	c.emitFor(e, e.Line, op, to, hasReceiver, c.site(Site{Method: e.Method, Args: args}))
}

func (c *compiler) construct(e *ir.New, to int32) {
	class := e.Type.Class
	switch {
	case class.Name == "java.lang.String":
		c.call(&ir.Call{Method: stringFactory(e.Constructor), Args: e.Args, Line: e.Line}, to)
		return
	case e.Constructor == nil && len(e.Presets) == 0 && class.User:
		c.emit(Singleton, to, 0, c.site(Site{Class: class}))
		return
	}
	c.initialize(class)
	object := c.temp(ir.Ref)
	c.emitFor(e, e.Line, New, object, 0, c.site(Site{Class: class}))
	for _, preset := range e.Presets {
		c.emit(SetField, c.value(preset.Value), object, int32(c.linker.Offset(preset.Field)))
	}
	if e.Constructor != nil && !doesNothing(e.Constructor) {
		args := append([]int32{object}, c.values(e.Args...)...)
		c.emitFor(e, e.Line, Call, NoRegister, 0, c.site(Site{Method: e.Constructor, Args: args}))
	}
	c.move(to, object)
}

// stringFactory finds the static method that stands in for a constructor of String, whose size depends on its content.
func stringFactory(constructor *ir.Method) *ir.Method {
	factories := constructor.Owner.Methods("create")
	return factories[slices.IndexFunc(factories, func(m *ir.Method) bool { return slices.Equal(m.Params, constructor.Params) })]
}

func (c *compiler) arrayOf(e *ir.ArrayOf, to int32) {
	array, index := c.temp(ir.Ref), c.temp(ir.Int)
	c.constant(index, int64(len(e.Elements)))
	c.emit(NewArray, array, 0, c.site(Site{Class: e.Type.Class, Args: []int32{index}}))
	for i, element := range e.Elements {
		mark := c.mark()
		value := c.value(element)
		c.emit(elementOps(e.Type.Class.Element.Kind).set, value, array, c.constant(index, int64(i)))
		c.release(mark)
	}
	c.move(to, array)
}
