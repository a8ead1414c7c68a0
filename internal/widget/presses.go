package widget

import (
	"fmt"
	"slices"
	"strings"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// statements is the Java that each button runs.
var statements = map[string]string{
	"task":        "pool.submit(() -> { Thread.sleep(1000); return null; });",
	"failing":     `pool.execute(() -> { throw new IllegalStateException("boom"); });`,
	"shutdown":    "pool.shutdown();",
	"shutdownNow": "pool.shutdownNow();",
}

func (w *Widget) press(button string) {
	scene, statement := w.scene(), statements[button]
	if words := strings.Fields(button); len(words) == 3 && words[0] == "resize" {
		statement = resizing(scene.Shown(), integer(words[1]), integer(words[2]))
	}
	if statement == "" {
		return
	}
	if w.run.Press(statement, scene.PoolIndex(), w.more) != nil {
		w.notice = "press.impossible"
	}
	w.newFuture()
}

// resizing orders the two setters so that core never passes the maximum in between.
func resizing(p *pool.Executor, core, maximum int) string {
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

// pick moves a thread by its ID, or for "other" the one after the thread that was to move.
func (w *Widget) pick(which string) {
	run, thread := w.run, sim.ThreadID(integer(which))
	if movable := run.World().Movable(nil); which == "other" && len(movable) > 1 && run.Position() < run.Len() {
		thread = movable[(slices.Index(movable, run.Mover(run.Position()))+1)%len(movable)]
	}
	if run.Pick(thread) != nil {
		w.notice = "pick.impossible"
		return
	}
	w.newFuture()
	run.Seek(run.Position() + 1)
}
