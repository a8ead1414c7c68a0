package pool

import (
	"cmp"
	"time"

	"poolscope/pool/sim"
)

// ScheduledTaskType is a FutureTask with a due time.
var ScheduledTaskType = sim.DefineType[future]("java.util.concurrent.ScheduledThreadPoolExecutor$ScheduledFutureTask")

// InitScheduledTask sets up a fresh [ScheduledTaskType] object. A period above zero is a
// fixed rate, one below zero a fixed delay, and zero a single run.
func InitScheduledTask(w *sim.World, object, pool, callable sim.Ref, delay, period time.Duration) {
	p := sim.At[executor](w, pool)
	p.sequence++
	*sim.At[future](w, object) = future{callable: callable, pool: pool, due: w.After(delay), period: period, sequence: p.sequence}
}

func compareDueTimes(a, b *future) int32 {
	return int32(cmp.Or(cmp.Compare(a.due, b.due), cmp.Compare(a.sequence, b.sequence)))
}

var scheduledTaskMethods = []*sim.Proc{scheduledRun, scheduledCancel, getDelay}

var getDelay = sim.DefineInline("ScheduledFutureTask.getDelay(TimeUnit)", sim.Act[unitFrame]{
	Name: "get", Line: "return time - now",
	Do: func(t *thread, f *unitFrame) next { return inUnit(t, f.unit, int64(futureOf(t).due-t.World.Now)) },
})

var scheduledRun = sim.Define("ScheduledFutureTask.run()", "ScheduledFutureTask.run()", []sim.Act[futureFrame]{{
	Name: "allowed", Line: "if (!canRunInCurrentRunState(this))", Shows: "canRun = {outcome}",
	Do: func(t *thread, f *futureFrame) next { return t.Call(canRun, word(futureOf(t).pool), word(f.future)) },
	Then: func(t *thread, _ *futureFrame, allowed word) next {
		switch task := futureOf(t); {
		case !test(t, allowed != 0, int64(task.label)):
			return proceed
		case task.period == 0:
			return "once"
		}
		return "periodic"
	},
}, {
	Name: "cancel", Line: "    cancel(false)", Then: returning[futureFrame],
	Do: func(t *thread, f *futureFrame) next { return t.Invoke(selCancel, f.future, 0) },
}, {
	Name: "once", Line: "else if (!isPeriodic()) super.run()", Then: returning[futureFrame],
	Do: func(t *thread, f *futureFrame) next { return t.Call(futureRun, word(f.future)) },
}, {
	Name: "periodic", Line: "else if (super.runAndReset())",
	Do: func(t *thread, f *futureFrame) next { return t.Call(runAndReset, word(f.future)) },
	Then: func(t *thread, _ *futureFrame, again word) next {
		if again == 0 {
			return t.Return(0)
		}
		return proceed
	},
}, {
	Name: "repeat", Line: "    time = fixed rate ? time + period : now + delay\n    reExecutePeriodic(this)", Shows: "{0:time}",
	Do: func(t *thread, f *futureFrame) next {
		task := futureOf(t)
		if task.period > 0 {
			task.due += min(sim.Instant(task.period), sim.Forever-1-task.due)
		} else {
			task.due = t.World.After(-task.period)
		}
		test(t, task.period > 0, int64(task.due))
		return t.Call(reExecutePeriodic, word(task.pool), word(f.future), word(task.label))
	},
}}...)

var scheduledCancel = sim.Define("ScheduledFutureTask.cancel(boolean)", "ScheduledFutureTask.cancel(mayInterrupt)", []sim.Act[cancelFrame]{{
	Name: "cancel", Line: "cancelled = super.cancel(mayInterrupt)",
	Do: func(t *thread, f *cancelFrame) next { return t.Call(cancel, word(f.future), f.mayInterrupt) },
	Then: func(t *thread, _ *cancelFrame, cancelled word) next {
		if cancelled == 0 || futureOf(t).dequeued || !sim.At[executor](t.World, futureOf(t).pool).removeOnCancel {
			return t.Return(cancelled)
		}
		return proceed
	},
}, {
	Name: "take-back", Line: "if (cancelled && removeOnCancel && still queued)\n    remove(this)",
	Do: func(t *thread, f *cancelFrame) next {
		t.Note("", int64(futureOf(t).label))
		return t.Invoke(selRemoveTask, futureOf(t).pool, word(f.future))
	},
	Then: func(t *thread, _ *cancelFrame, _ word) next { return t.Return(1) },
}}...)
