//go:build js && wasm

// Command wasm is the engine as a page's worker runs it. web/src/protocol.ts describes its messages.
package main

import (
	"runtime/debug"
	"time"

	"github.com/hack-pad/safejs"

	"poolscope/internal/locale"
	"poolscope/internal/widget"
)

// turn is how long the engine works before it looks at the page's next message.
const turn = 8 * time.Millisecond

func main() {
	// The engine starts with a small heap, where the default would collect all the time.
	debug.SetGCPercent(200)
	host := must(safejs.Global().Get("poolscope"))
	catalog := locale.Parse(must(must(host.Get("catalog")).String()))
	widgets := map[int]*widget.Widget{}
	serve := must(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		id := must(args[0].Int())
		if widgets[id] == nil {
			widgets[id] = widget.New(catalog)
		}
		deadline := time.Now().Add(turn)
		request := widget.Request{Command: must(args[1].String()), Text: must(args[2].String())}
		reply := widgets[id].Do(request, func() bool { return time.Now().Before(deadline) })
		panels := map[string]any{}
		for name, html := range reply.Panels {
			panels[name] = html
		}
		return map[string]any{"panels": panels, "facts": reply.Facts, "unfinished": reply.Unfinished}
	}))
	must(host.Call("ready", serve))
	select {}
}

// must is for calls that fail only if the shell and the engine do not belong together.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
