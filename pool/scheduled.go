package pool

import "poolscope/pool/sim"

// scheduling is the fields that only a scheduled pool uses. Their zero values are the JDK's defaults.
type scheduling struct {
	sequence                                  int64
	keepPeriodic, dropDelayed, removeOnCancel bool
}

// ScheduledExecutorType is ScheduledThreadPoolExecutor. A host gives it a [DelayedWorkQueue]
// and sends every task to its method delayedExecute as a [ScheduledTaskType].
var ScheduledExecutorType = sim.DefineType[executor]("java.util.concurrent.ScheduledThreadPoolExecutor")

var schedulingMethods = []*sim.Proc{
	delayedExecute, onShutdown,
	getter("getContinueExistingPeriodicTasksAfterShutdownPolicy()", "keepPeriodic", func(p *executor) bool { return p.keepPeriodic }),
	getter("getExecuteExistingDelayedTasksAfterShutdownPolicy()", "keepDelayed", func(p *executor) bool { return !p.dropDelayed }),
	getter("getRemoveOnCancelPolicy()", "removeOnCancel", func(p *executor) bool { return p.removeOnCancel }),
	setPolicy("setContinueExistingPeriodicTasksAfterShutdownPolicy", true, func(p *executor, on bool) { p.keepPeriodic = on }),
	setPolicy("setExecuteExistingDelayedTasksAfterShutdownPolicy", true, func(p *executor, on bool) { p.dropDelayed = !on }),
	setPolicy("setRemoveOnCancelPolicy", false, func(p *executor, on bool) { p.removeOnCancel = on }),
}

func setPolicy(name string, sweeps bool, write func(*executor, bool)) *sim.Proc {
	line := "policy = value"
	if sweeps {
		line += "\nif (!value && isShutdown()) onShutdown()"
	}
	return sim.Define("ScheduledThreadPoolExecutor."+name+"(boolean)", name+"(value)", sim.Act[resizeFrame]{
		Name: "set", Line: line,
		Do: func(t *thread, f *resizeFrame) next {
			if write(poolOf(t), f.value != 0); sweeps && f.value == 0 && poolOf(t).ctl.State() != Running {
				return t.Call(onShutdown, word(f.pool))
			}
			return proceed
		},
	})
}

// survivesShutdown applies the two policies. Since JDK 11 a one-shot task that is already due always survives.
func survivesShutdown(t *thread, task Future) bool {
	if task.Period != 0 {
		return poolOf(t).keepPeriodic
	}
	return !poolOf(t).dropDelayed || task.Due <= t.World.Now && t.World.Code.JDK > 8
}

var onShutdown = sim.Define("ScheduledThreadPoolExecutor.onShutdown()", "onShutdown()",
	sweep("task.isCancelled() || !policyAllows(task)", true, func(t *thread, task Future) bool {
		return task.State >= FutureCancelled || !survivesShutdown(t, task)
	})...)

var canRun = sim.DefineInline("ScheduledThreadPoolExecutor.canRunInCurrentRunState(RunnableScheduledFuture)", []sim.Act[removeFrame]{{
	Name: "running", Line: "if (!isShutdown()) return true",
	Do: func(t *thread, _ *removeFrame) next {
		if poolOf(t).ctl.State() == Running {
			return t.Return(1)
		}
		return proceed
	},
}, {
	Name: "policy", Line: "return !isStopped() && policyAllows(task)",
	Do: func(t *thread, f *removeFrame) next {
		task, _ := FutureOf(t.World, f.task)
		return t.Return(sim.Bool(poolOf(t).ctl.State() == Shutdown && survivesShutdown(t, task)))
	},
}}...)

func mayRun(name, line, line8 string, no func(*thread) next, yes next) sim.Act[submission] {
	return sim.Act[submission]{
		Name: name, Line: line, Line8: line8, Shows: "canRun = {outcome}",
		Do: func(t *thread, f *submission) next { return t.Call(canRun, word(f.pool), word(f.task)) },
		Then: func(t *thread, f *submission, allowed word) next {
			if !test(t, allowed != 0, int64(f.label)) {
				return no(t)
			}
			return yes
		},
	}
}

// enqueueing is what a first run and a repeat share: queue the task, then look again in case of a shutdown.
var enqueueing = []sim.Act[submission]{{
	Name: "enqueue", Line: "workQueue.add(task)", Shows: "{1:time}",
	Do: func(t *thread, f *submission) next {
		t.Note("", int64(f.label), int64(max(0, futureAt(t, f.task).due-t.World.Now)))
		return t.Invoke(selOffer, poolOf(t).queue, word(f.task))
	},
	Catch: func(t *thread, f *submission, thrown ref) next { return abandon(t, f.label, thrown) },
}, mayRun("still-allowed", "if (canRunInCurrentRunState(task) ||", "", func(*thread) next { return proceed }, "ensure-worker"), {
	Name: "take-back", Line: "        !remove(task))",
	Do: func(t *thread, f *submission) next {
		t.Note("", int64(f.label))
		return t.Invoke(selRemoveTask, f.pool, word(f.task))
	},
	Then: func(_ *thread, _ *submission, found word) next {
		if found != 0 {
			return "cancel"
		}
		return proceed
	},
}, {
	Name: "ensure-worker", Line: "    ensurePrestart()", Do: callOnPool[submission](ensurePrestart), Then: returning[submission],
}, {
	Name: "cancel", Line: "else task.cancel(false)", Then: returning[submission],
	Do: func(t *thread, f *submission) next {
		move(t, poolOf(t).root, f.label, Cancelled)
		return t.Invoke(selCancel, f.task, 0)
	},
}}

var delayedExecute = sim.Define("ScheduledThreadPoolExecutor.delayedExecute(RunnableScheduledFuture)", "delayedExecute(task)",
	append([]sim.Act[submission]{{
		Name: "reject", Line: "if (isShutdown()) { reject(task); return }", Then: returning[submission],
		Do: func(t *thread, f *submission) next {
			f.label = t.World.NewLabel()
			futureAt(t, f.task).label = f.label
			if move(t, poolOf(t).root, f.label, Submitted); poolOf(t).ctl.State() != Running {
				return reject(t, *f, notAccepting)
			}
			t.Note("false", int64(f.label))
			return proceed
		},
	}}, enqueueing...)...)

var reExecutePeriodic = sim.Define("ScheduledThreadPoolExecutor.reExecutePeriodic(RunnableScheduledFuture)", "reExecutePeriodic(task)",
	append([]sim.Act[submission]{
		mayRun("allowed", "if (!canRunInCurrentRunState(task))\n    return task.cancel(false)", "if (!canRunInCurrentRunState(task)) return", func(t *thread) next {
			// JDK 8 leaves the task's Future incomplete for good.
			if t.World.Code.JDK == 8 {
				move(t, poolOf(t).root, sim.Locals[submission](t).label, Removed)
				return t.Return(0)
			}
			return "cancel"
		}, proceed),
	}, enqueueing...)...)
