package widget

import (
	"fmt"
	"strings"
)

// statements is the Java that each button runs.
var statements = map[string]string{
	"task":        "pool.submit(() -> { Thread.sleep(1000); return null; });",
	"failing":     `pool.execute(() -> { throw new IllegalStateException("boom"); });`,
	"shutdown":    "pool.shutdown();",
	"shutdownNow": "pool.shutdownNow();",
}

func (w *Widget) press(button string, poolIndex int) {
	statement := statements[button]
	if words := strings.Fields(button); len(words) == 3 && words[0] == "resize" {
		statement = w.resizing(integer(words[1]), integer(words[2]))
	}
	if statement == "" {
		return
	}
	if w.run.Press(statement, poolIndex, w.more) != nil {
		w.notice = "press.impossible"
	}
	w.newFuture()
}

// resizing orders the two setters so that core never passes the maximum in between.
func (w *Widget) resizing(core, maximum int) string {
	p := w.scene().Shown()
	setCore, setMaximum := fmt.Sprintf("pool.setCorePoolSize(%d);", core), fmt.Sprintf("pool.setMaximumPoolSize(%d);", maximum)
	switch {
	case p == nil || core == p.Core && maximum == p.Max:
		return ""
	case core == p.Core:
		return setMaximum
	case maximum == p.Max:
		return setCore
	case maximum < p.Core:
		return setCore + " " + setMaximum
	}
	return setMaximum + " " + setCore
}
