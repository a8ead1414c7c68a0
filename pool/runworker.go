package pool

import "poolscope/pool/sim"

type workerRunFrame struct{ worker ref }

var workerRun = sim.Define("Worker.run()", "Worker.run()", sim.Act[workerRunFrame]{
	Name: "enter", Line: "runWorker(this)",
	Do: func(t *thread, f *workerRunFrame) next {
		return t.Call(runWorker, word(workerAt(t, f.worker).pool), word(f.worker))
	},
})

type runWorkerFrame struct {
	pool, worker ref
	// thrown is on its way out of runWorker, and passed is what afterExecute is told.
	thrown, passed ref
}

var runWorker = sim.Define("ThreadPoolExecutor.runWorker(Worker)", "runWorker(w)", []sim.Act[runWorkerFrame]{{
	Name: "open", Line: "task = w.firstTask\nw.unlock()",
	Do: func(t *thread, f *runWorkerFrame) next {
		w := workerAt(t, f.worker)
		w.unlock(t)
		if test(t, w.task != 0, int64(w.label)) {
			return "lock-self"
		}
		return proceed
	},
}, {
	Name: "get-task", Line: "while (task != null || (task = getTask()) != null)",
	Do: func(t *thread, f *runWorkerFrame) next { return t.Call(getTask, word(f.pool), word(f.worker)) },
	Then: func(_ *thread, _ *runWorkerFrame, task word) next {
		if task == 0 {
			return "exit"
		}
		return proceed
	},
	Catch: func(_ *thread, f *runWorkerFrame, thrown ref) next { f.thrown = thrown; return "exit" },
}, {
	Name: "lock-self", Line: "    w.lock()",
	Do: func(t *thread, f *runWorkerFrame) next {
		if w := workerAt(t, f.worker); !w.tryLock(t) {
			t.Note("waits", int64(w.lockHolder))
			return t.Wait(waitingForOwnLock, f.worker, &w.lockWaiters, sim.Forever)
		}
		return proceed
	},
}, {
	Name: "stopping", Line: "    if (ctl.get() >= STOP ||", Shows: "{0:state}: {outcome}",
	Do: func(t *thread, _ *runWorkerFrame) next {
		if c := poolOf(t).ctl; test(t, c.State() >= Stop, int64(c)) {
			return "interrupt-self"
		}
		return proceed
	},
}, {
	Name: "clear-flag", Line: "            Thread.interrupted() &&", Shows: showsTest,
	Do: func(t *thread, _ *runWorkerFrame) next {
		if !test(t, t.TakeInterrupt()) {
			return "before"
		}
		return proceed
	},
}, {
	Name: "stopping-now", Line: "            ctl.get() >= STOP)", Shows: "{0:state}: {outcome}",
	Do: func(t *thread, _ *runWorkerFrame) next {
		if c := poolOf(t).ctl; !test(t, c.State() >= Stop, int64(c)) {
			return "before"
		}
		return proceed
	},
}, {
	Name: "interrupt-self", Line: "        if (!isInterrupted()) thread.interrupt()",
	Do: func(t *thread, _ *runWorkerFrame) next {
		if choose(t, t.Interrupted, "already", "") {
			return proceed
		}
		return t.Invoke(sim.InterruptThread, t.Object)
	},
}, {
	Name: "before", Line: "    beforeExecute(thread, task)",
	Do: func(t *thread, f *runWorkerFrame) next {
		w := workerAt(t, f.worker)
		t.Note("", int64(w.label))
		return t.Invoke(selBeforeExecute, f.pool, word(t.Object), word(w.task))
	},
	Catch: func(_ *thread, f *runWorkerFrame, thrown ref) next { f.thrown = thrown; return "count" },
}, {
	Name: "run", Line: "    task.run()", Shows: "{0:task}",
	Do: func(t *thread, f *runWorkerFrame) next {
		w := workerAt(t, f.worker)
		w.running = true
		t.Note("", int64(w.label))
		move(t, poolOf(t).root, w.label, Started)
		return t.Invoke(sim.Run, w.task)
	},
	Catch: func(t *thread, f *runWorkerFrame, thrown ref) next {
		f.passed, f.thrown = thrown, thrown
		if t.World.Code.JDK == 8 {
			// Wrapping may move the stack.
			wrapped := wrapIfChecked(t, thrown)
			sim.Locals[runWorkerFrame](t).thrown = wrapped
		}
		return proceed
	},
}, {
	Name: "after", Line: "    afterExecute(task, thrown)",
	Do: func(t *thread, f *runWorkerFrame) next {
		w := workerAt(t, f.worker)
		t.Note("", int64(w.label))
		return t.Invoke(selAfterExecute, f.pool, word(w.task), word(f.passed))
	},
	Catch: func(t *thread, f *runWorkerFrame, thrown ref) next {
		// Since JDK 11 the first call stands in the task's own try block, so the hook hears of its own exception.
		if f.thrown = thrown; f.passed == 0 && t.World.Code.JDK > 8 {
			f.passed = thrown
			return "after"
		}
		return proceed
	},
}, {
	Name: "count", Line: "    task = null; w.completedTasks++", Shows: "{1}",
	Do: func(t *thread, f *runWorkerFrame) next {
		w := workerAt(t, f.worker)
		w.completed++
		t.Note(finish(t, poolOf(t).root, w.label, w.task, f.thrown), int64(w.label), w.completed)
		w.task, w.label, w.running, f.passed = 0, 0, false, 0
		return proceed
	},
}, {
	Name: "unlock-self", Line: "    w.unlock()",
	Do: func(t *thread, f *runWorkerFrame) next {
		if workerAt(t, f.worker).unlock(t); f.thrown == 0 {
			return "get-task"
		}
		return proceed
	},
}, {
	Name: "exit", Line: "processWorkerExit(w, abrupt)", Shows: "abrupt = {outcome}",
	Do: func(t *thread, f *runWorkerFrame) next {
		if test(t, f.thrown != 0) {
			workerAt(t, f.worker).leaving = crashed
		}
		return t.Call(processWorkerExit, word(f.pool), word(f.worker))
	},
	Then: func(t *thread, f *runWorkerFrame, _ word) next { return rethrow(t, f.thrown) },
}}...)

// selIsChecked is a method of a host's exceptions, if it has checked ones.
var selIsChecked = sim.Select("isChecked()")

// wrapIfChecked is JDK 8's way with a checked exception smuggled out of run.
func wrapIfChecked(t *thread, thrown ref) ref {
	if t.World.TypeOf(thrown).Method(selIsChecked) == nil {
		return thrown
	}
	if checked, _ := t.CallNow(selIsChecked, thrown); checked == 0 {
		return thrown
	}
	return wrap(t, "java.lang.Error", thrown)
}

// wrap makes an exception whose message is its cause's text.
func wrap(t *thread, class string, cause ref) ref {
	if cause == 0 {
		return t.World.Code.Host.NewError(t, class, "", 0)
	}
	text, thrown := t.CallNow(selToString, cause)
	if thrown != 0 {
		return thrown
	}
	return t.World.Code.Host.NewError(t, class, textOf(t, ref(text)), cause)
}

func textOf(t *thread, text ref) string {
	if text == 0 {
		return "null"
	}
	return t.World.Code.Host.Text(t.World, text)
}
