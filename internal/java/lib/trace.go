package lib

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/vm"
	"poolscope/internal/locale"
	"poolscope/pool/sim"
)

//go:embed frames.txt
var framesSource string

var jdkFrames = sync.OnceValue(func() locale.Catalog { return locale.Parse(framesSource) })

// tracedReleases stands in the order of the columns of frames.txt.
var tracedReleases = []int{8, 11, 17, 25}

// The lines of a StackTraceElement that are not lines.
const (
	unknownLine = -1
	nativeLine  = -2
)

// traceElement is a StackTraceElement. The file of a library class follows from its name.
type traceElement struct {
	class, method, file string
	line                int
}

func init() {
	bind("java.lang.Throwable", natives{
		"capture()": func(c *vm.Call) sim.Word { return sim.Word(c.Trace(c.Thread, c.Ref(0))) },
	})
	bind("java.lang.StackTraceElement", natives{"of(long[],Throwable)": stackTrace})
}

func stackTrace(c *vm.Call) sim.Word {
	var elements []traceElement
	thrown := ""
	if c.Ref(1) != 0 {
		thrown = c.ClassOf(c.Ref(1)).SimpleName
	}
	if c.Ref(0) != 0 {
		for _, header := range c.Words(c.Ref(0)) {
			elements = appendFrames(elements, c.Machine, c.Machine.CallSite(header), thrown)
		}
	}
	array := c.NewRefArray("java.lang.StackTraceElement", len(elements))
	for i, element := range elements {
		object := element.allocate(c)
		c.Words(array)[i] = sim.Word(object)
	}
	return sim.Word(array)
}

// appendFrames adds what a JVM would show for one of our frames.
func appendFrames(elements []traceElement, m *vm.Machine, site vm.CallSite, thrown string) []traceElement {
	own, key, action, public := traceElement{line: unknownLine}, "", "", false
	switch method := site.Method; {
	case method == nil:
		proc := site.Action.Proc
		key, action = proc.Owner+"."+proc.Signature, site.Action.Name
		if owner := ownerClass(m, proc.Owner); owner != nil {
			// Any other procedure is our own helper, perhaps under a name that the JDK lacks.
			own.class, own.method = owner.Name, proc.Name()
			public = slices.ContainsFunc(owner.Methods(own.method), func(found *ir.Method) bool { return found.Flags.Has(ir.Public) })
		}
	case method.Flags.Has(ir.Hidden):
		return elements
	case method.Host.User:
		return append(elements, traceElement{method.Host.Name, method.Name, method.Host.Shape().SourceFile, site.Line})
	default:
		own.class, own.method = method.Host.Name, method.Name
		key = method.Host.SimpleName + "." + method.Signature()
		public = method.Flags.Has(ir.Public) && !method.Flags.Has(ir.Lambda|ir.Native) && method.Host.Shape().Flags.Has(ir.Public)
	}
	listed := cmp.Or(jdkFrames()[key+"/"+action], jdkFrames()[key])
	if len(elements) == 0 {
		listed = cmp.Or(jdkFrames()[key+"!"+thrown], jdkFrames()[key+"!"])
	}
	if listed == "" && public {
		return append(elements, own)
	}
	for frame := range strings.SplitSeq(listed, ", ") {
		if element, shown := own.as(frame, m); shown {
			elements = append(elements, element)
		}
	}
	return elements
}

// as reads one frame of frames.txt.
func (e traceElement) as(frame string, m *vm.Machine) (_ traceElement, shown bool) {
	columns := strings.Fields(frame)
	if len(columns) == 0 {
		return e, false
	}
	e.method = columns[0]
	if class, method, qualified := strings.Cut(e.method, "."); qualified {
		e.class, e.method = ownerClass(m, class).Name, method
	}
	line := columns[1+slices.Index(tracedReleases, m.Code.JDK)]
	if e.line, _ = strconv.Atoi(line); line == "n" {
		e.line = nativeLine
	}
	return e, line != "-"
}

// procHomes are where the classes that own Go procedures stand.
var procHomes = []string{
	"java.lang.", "java.util.concurrent.", "java.util.concurrent.locks.",
	"java.util.concurrent.locks.AbstractQueuedSynchronizer$",
	"java.util.concurrent.ThreadPoolExecutor$", "java.util.concurrent.ScheduledThreadPoolExecutor$",
}

// ownerClass finds such a class by its simple name, or returns nil.
func ownerClass(m *vm.Machine, simpleName string) *ir.Class {
	for _, home := range procHomes {
		if class := m.Program.Class(home + simpleName); class != nil {
			return class
		}
	}
	return nil
}

func (e traceElement) allocate(c *vm.Call) sim.Ref {
	object := c.NewObject("java.lang.StackTraceElement")
	set := func(field, text string) {
		value := c.NewString(text)
		*c.Field(object, field) = sim.Word(value)
	}
	if e.file == "" {
		outermost, _, _ := strings.Cut(e.class[strings.LastIndexByte(e.class, '.')+1:], "$")
		e.file = outermost + ".java"
	}
	set("className", e.class)
	set("methodName", e.method)
	set("fileName", e.file)
	if c.Code.JDK > 8 && strings.HasPrefix(e.class, "java.") {
		set("moduleName", "java.base")
	}
	*c.Field(object, "lineNumber") = vm.Int(e.line)
	return object
}
