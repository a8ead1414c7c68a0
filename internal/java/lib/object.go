package lib

import (
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

// ofClass makes a native method of Class from a function of the class it stands for. A primitive type answers 0.
func ofClass(method func(c *vm.Call, class *vm.Class) sim.Word) vm.Native {
	return func(c *vm.Call) sim.Word {
		if class := c.Reflected(c.Ref(0)); class != nil {
			return method(c, class)
		}
		return 0
	}
}

func init() {
	bindProcs("java.lang.Object", vm.Wait, vm.Notify, vm.NotifyAll)
	bind("java.lang.Object", natives{
		"getClass()": func(c *vm.Call) sim.Word { return sim.Word(c.Mirror(c.ClassOf(c.Ref(0)))) },
		"hashCode()": identityHashCode,
		"clone()":    cloneObject,
	})
	bind("java.lang.Class", natives{
		"name()": ofClass(func(c *vm.Call, class *vm.Class) sim.Word { return sim.Word(c.NewString(c.Machine.NameOf(class))) }),
		"simpleName()": ofClass(func(c *vm.Call, class *vm.Class) sim.Word {
			if name := c.Machine.NameOf(class); class.Flags.Has(ir.Lambda) {
				return sim.Word(c.NewString(name[strings.LastIndexByte(name, '.')+1:]))
			}
			return sim.Word(c.NewString(class.SimpleName))
		}),
		"isInterface()": ofClass(func(_ *vm.Call, class *vm.Class) sim.Word { return sim.Bool(class.Flags.Has(ir.Interface)) }),
		"isSupertypeOf(Class)": ofClass(func(c *vm.Call, class *vm.Class) sim.Word {
			return sim.Bool(c.Machine.IsSubtype(c.Reflected(c.Ref(1)), class))
		}),
		"getSuperclass()": ofClass(func(c *vm.Call, class *vm.Class) sim.Word {
			if class.Super == nil || class.Flags.Has(ir.Interface) {
				return 0
			}
			return sim.Word(c.Mirror(class.Super))
		}),
		"getComponentType()": ofClass(func(c *vm.Call, class *vm.Class) sim.Word {
			switch class.Element.Kind {
			case ir.Void:
				return 0
			case ir.Ref:
				return sim.Word(c.Mirror(c.Machine.ElementOf(class)))
			}
			return sim.Word(c.PrimitiveMirror(class.Element.Kind.String()))
		}),
	})
}

func identityHashCode(c *vm.Call) sim.Word {
	if c.Ref(0) == 0 {
		return 0
	}
	return vm.Int(c.Identity(c.Ref(0)))
}

func cloneObject(c *vm.Call) sim.Word {
	original := c.Ref(0)
	class := c.ClassOf(original)
	if class.Element.Kind != ir.Void {
		clone := c.NewArray(class.Type, c.Len(original))
		copyElements(c, original, 0, clone, 0, c.Len(original))
		return sim.Word(clone)
	}
	// A built-in type's fields are tied to threads, and cannot be copied.
	if class.Type.Base != nil || !c.Machine.IsSubtype(class, c.Machine.Class("java.lang.Cloneable")) {
		return c.Throw("java.lang.CloneNotSupportedException", class.Name)
	}
	clone, heap := c.New(class.Type), &c.World.Heap
	copy((*heap)[clone+1:], (*heap)[original+1:][:class.Type.Layout.Size])
	return sim.Word(clone)
}
