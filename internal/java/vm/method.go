package vm

import (
	"errors"
	"slices"
	"strings"

	"poolscope/internal/java/compile"
	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// method is a method that is ready to call. It has code, or is a native, or is a Go procedure, or has a fault.
type method struct {
	*ir.Method
	code *compile.Code
	// links runs parallel to the code's sites.
	links  []link
	native Native
	// proc is made for a native only when it is needed.
	proc *sim.Proc
	// unit is the place of the TimeUnit among a Go procedure's arguments, or 0.
	unit int
	// polls marks a Go procedure that a loop calls while it waits for something.
	polls bool
	fault error
}

// link caches what a site led to. It may speed a run up but never change it.
type link struct {
	args []int32
	// callee is the method for receivers of the type with the ID accepted. direct is the same if it has code.
	callee, direct *method
	class          *Class
	// accepted and refused are the types that last passed and failed a test.
	accepted, refused uint32
	// A static field is at offset in the global at slot.
	slot, offset int32
}

// lineBits is how many low bits of a [sim.Step.Line] hold the line. The rest hold the file.
const lineBits = 20

// Locate decodes a [sim.Step.Line].
func Locate(line int32) (file, number int) {
	return int(line >> lineBits), int(line & (1<<lineBits - 1))
}

func (me *method) lineNumber(line int32) int32 { return int32(me.Host.Shape().File)<<lineBits | line }

func (m *Machine) method(source *ir.Method) *method {
	if me := m.methods[source]; me != nil {
		return me
	}
	me := &method{Method: source}
	m.methods[source] = me
	if source.Flags.Has(ir.Native) {
		m.bind(me)
	} else if code, err := compile.Method(source, m); err != nil {
		me.fault = err
	} else {
		m.install(me, code)
	}
	return me
}

func (m *Machine) bind(me *method) {
	class, signature := m.link(me.Owner), me.Signature()
	me.native, me.proc = class.binding.Natives[signature], class.binding.Procs[signature]
	if base := class.Type.Base; me.native == nil && me.proc == nil && base != nil {
		me.proc = base.Methods[signature]
	}
	if me.native == nil && me.proc == nil {
		me.fault = errors.New("nothing implements " + class.Name + "." + signature)
	}
	me.polls = asksOnly(me.Name, len(me.Params))
	// These two check their other arguments first, and the unit themselves.
	if !me.Flags.Has(ir.Static) && me.Name != "init" && me.Name != "setKeepAliveTime" {
		me.unit = 1 + slices.IndexFunc(me.Params, func(t ir.Type) bool { return t.Class != nil && t.Class.Name == timeUnitClass })
	}
}

// asksOnly tells by its name whether a method of the library gets no work done.
func asksOnly(name string, params int) bool {
	return name == "write" || params == 0 && name != "get" &&
		(strings.HasPrefix(name, "is") || strings.HasPrefix(name, "get") || slices.Contains([]string{"size", "peek", "poll", "yield", "toString"}, name))
}

func (m *Machine) install(me *method, code *compile.Code) {
	me.code, me.links = code, make([]link, len(code.Sites))
	for i, site := range code.Sites {
		me.links[i].args = site.Args
	}
	for i, in := range code.Instrs {
		if in.Op == compile.Line {
			code.Instrs[i].A = me.lineNumber(in.A)
		}
	}
	me.proc = m.Code.AddProc(&sim.Proc{
		Owner: m.link(me.Owner).Type.Name, Signature: me.Signature(),
		Layout: sim.Layout{Size: code.Registers, Refs: code.Refs}, Interpreter: m, Method: me,
	})
	m.byProc = append(m.byProc, make([]*method, int(me.proc.ID)+1-len(m.byProc))...)
	m.byProc[me.proc.ID] = me
}

// procOf returns a method as something that Go code can call.
func (m *Machine) procOf(source *ir.Method) *sim.Proc {
	me := m.method(source)
	if me.proc == nil {
		wrapper := &method{Method: source}
		m.install(wrapper, compile.Wrapper(source))
		me.proc = wrapper.proc
	}
	return me.proc
}

// methodAt returns the method of a frame's first word, or nil for a Go procedure.
func (m *Machine) methodAt(header sim.Word) *method {
	if id := int(uint32(header)); id < len(m.byProc) {
		return m.byProc[id]
	}
	return nil
}

// override returns what a virtual call runs on instances of a class.
func (m *Machine) override(class *Class, declared *ir.Method) *method {
	me := class.dispatched[declared]
	if me != nil {
		return me
	}
	if found := class.Dispatch(declared); found != nil {
		me = m.method(found)
	} else {
		me = &method{Method: declared, fault: errors.New(class.Name + " does not implement " + declared.Signature())}
	}
	if class.dispatched == nil {
		class.dispatched = map[*ir.Method]*method{}
	}
	class.dispatched[declared] = me
	return me
}

// resolve finds what a Go procedure's call runs: the class's own version of a method that the library declares.
// The library declares it private to keep a user's method of the same name from overriding it.
func (m *Machine) resolve(class *Class, signature string) *sim.Proc {
	found := declaration(class.Class, signature)
	if found != nil && !found.Flags.Has(ir.Private) {
		found = class.Dispatch(found)
	}
	if found == nil {
		return nil
	}
	return m.procOf(found)
}

func declaration(class *ir.Class, signature string) *ir.Method {
	shape := class.Shape()
	if !class.User && !shape.Flags.Has(ir.Lambda) {
		name, _, _ := strings.Cut(signature, "(")
		for _, candidate := range class.Methods(name) {
			if candidate.Signature() == signature {
				return candidate
			}
		}
	}
	for _, super := range append([]*ir.Class{shape.Super}, shape.Interfaces...) {
		if super == nil {
			continue
		}
		if found := declaration(super, signature); found != nil {
			return found
		}
	}
	return nil
}
