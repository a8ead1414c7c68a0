package pool

import "poolscope/pool/sim"

type removeFrame struct {
	_     poolFrame
	task  ref
	found word
}

var remove = sim.Define("ThreadPoolExecutor.remove(Runnable)", "remove(task)", []sim.Act[removeFrame]{{
	Name: "remove", Line: "removed = workQueue.remove(task)", Shows: showsTest,
	Do: func(t *thread, f *removeFrame) next { return t.Invoke(selRemove, poolOf(t).queue, word(f.task)) },
	Then: func(t *thread, f *removeFrame, found word) next {
		f.found = found
		test(t, found != 0, int64(t.Holding))
		return proceed
	},
}, {
	Name: "try-terminate", Line: "tryTerminate(); return removed", Do: callOnPool[removeFrame](tryTerminate),
	Then: func(t *thread, f *removeFrame, _ word) next { return t.Return(f.found) },
}}...)

// sweepFrame walks a snapshot of the queue.
type sweepFrame struct {
	_              poolFrame
	snapshot, task ref
	index          int
}

// sweep removes the queued Futures that condemned picks, one by one, and may cancel those that are not yet.
func sweep(condition string, cancels bool, condemned func(*thread, Future) bool) []sim.Act[sweepFrame] {
	seek := func(t *thread, f *sweepFrame, _ word) next {
		for tasks := t.World.Words(f.snapshot); f.index < len(tasks); {
			f.task = ref(tasks[f.index])
			f.index++
			if future, ok := FutureOf(t.World, f.task); ok && condemned(t, future) {
				return "sweep"
			}
		}
		return "try-terminate"
	}
	removal := "        workQueue.remove(task)"
	if cancels {
		removal = "        if (workQueue.remove(task))"
	}
	acts := []sim.Act[sweepFrame]{{
		Name: "snapshot", Line: "for (task : workQueue.toArray())\n    if (" + condition + ")",
		Do: func(t *thread, _ *sweepFrame) next { return t.Invoke(selToArray, poolOf(t).queue) },
		Then: func(t *thread, f *sweepFrame, snapshot word) next {
			f.snapshot = ref(snapshot)
			return seek(t, f, 0)
		},
	}, {
		Name: "sweep", Line: removal, Shows: showsTest,
		Do: func(t *thread, f *sweepFrame) next { return t.Invoke(selRemove, poolOf(t).queue, word(f.task)) },
		Then: func(t *thread, f *sweepFrame, found word) next {
			if !test(t, found != 0, int64(t.Holding)) {
				return seek(t, f, 0)
			}
			move(t, poolOf(t).root, t.Holding, Cancelled)
			if futureAt(t, f.task).state != FutureNew {
				return seek(t, f, 0)
			}
			return proceed
		},
	}}
	if cancels {
		acts = append(acts, sim.Act[sweepFrame]{
			Name: "cancel", Line: "            task.cancel(false)", Then: seek,
			Do: func(t *thread, f *sweepFrame) next { return t.Invoke(selCancel, f.task, 0) },
		})
	}
	return append(acts, sim.Act[sweepFrame]{Name: "try-terminate", Line: "tryTerminate()", Do: callOnPool[sweepFrame](tryTerminate)})
}

var purge = sim.Define("ThreadPoolExecutor.purge()", "purge()",
	sweep("task.isCancelled()", false, func(_ *thread, f Future) bool { return f.State >= FutureCancelled })...)
