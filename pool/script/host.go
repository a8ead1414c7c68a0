package script

import (
	"time"

	"poolscope/pool/sim"
)

// host is the least that a [sim.Host] can be. Its only time unit is the nanosecond.
type host struct {
	nanoseconds sim.Root
	errors      map[string]*sim.Type
}

type (
	errorRecord  struct{ text, cause sim.Ref }
	threadRecord struct {
		sim.ThreadRecord
		target sim.Ref
	}
)

var (
	unitType   = sim.DefineType[struct{}]("script.Nanoseconds")
	textType   = sim.DefineArrayType("script.Text", sim.ByteArray)
	arrayType  = sim.DefineArrayType("script.Array", sim.RefArray)
	errorType  = sim.DefineType[errorRecord]("script.Error")
	threadType = sim.DefineType[threadRecord]("script.Thread")
)

func init() {
	errorType.Bind(method("Error.toString()", func(t *sim.Thread, c *call) sim.Next {
		return t.Return(sim.Word(sim.At[errorRecord](t.World, c.receiver).text))
	}))
	threadType.Base = sim.ThreadType
	for _, inherited := range sim.ThreadType.Methods {
		threadType.Bind(inherited)
	}
	threadType.Bind(
		method("Thread.run()", func(t *sim.Thread, c *call) sim.Next {
			return t.Invoke(sim.Run, sim.At[threadRecord](t.World, c.receiver).target)
		}),
		method("Thread.dispatchUncaughtException(Throwable)", func(t *sim.Thread, c *call) sim.Next {
			t.Print(`Exception in thread "`+t.Name()+`" `+errorText(t.World, c.first)+"\n", true)
			return sim.Proceed
		}),
	)
}

// method declares a method of one action, which takes no step of its own.
func method(name string, do func(*sim.Thread, *call) sim.Next) *sim.Proc {
	return sim.DefineInline(Owner+name, sim.Act[call]{Name: "call", Do: do})
}

func errorText(w *sim.World, thrown sim.Ref) string {
	return string(w.Bytes(sim.At[errorRecord](w, thrown).text))
}

func (*host) New(w *sim.World, base *sim.Type) sim.Ref  { return w.New(base) }
func (*host) NewArray(w *sim.World, length int) sim.Ref { return w.NewArray(arrayType, length) }
func (*host) Text(w *sim.World, text sim.Ref) string    { return string(w.Bytes(text)) }
func (h *host) Nanoseconds(w *sim.World) sim.Ref        { return w.Roots[h.nanoseconds] }

func (*host) Duration(_ *sim.World, amount int64, _ sim.Ref) time.Duration {
	return time.Duration(amount)
}

func (*host) Leave(*sim.Thread) sim.Next { return sim.Proceed }

func (*host) NewText(w *sim.World, text string) sim.Ref {
	object := w.NewArray(textType, len(text))
	copy(w.Bytes(object), text)
	return object
}

func (h *host) NewError(t *sim.Thread, class, message string, cause sim.Ref) sim.Ref {
	w, text := t.World, class
	if h.errors[class] == nil {
		h.errors[class] = w.Code.AddType(subtype(class, errorType))
	}
	if message != "" {
		text += ": " + message
	}
	record := errorRecord{h.NewText(w, text), cause}
	thrown := w.New(h.errors[class])
	*sim.At[errorRecord](w, thrown) = record
	return thrown
}
