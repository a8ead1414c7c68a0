package pool

import "poolscope/pool/sim"

// The four RejectedExecutionHandlers.
var (
	AbortPolicy         = sim.DefineType[struct{}]("java.util.concurrent.ThreadPoolExecutor$AbortPolicy")
	CallerRunsPolicy    = sim.DefineType[struct{}]("java.util.concurrent.ThreadPoolExecutor$CallerRunsPolicy")
	DiscardPolicy       = sim.DefineType[struct{}]("java.util.concurrent.ThreadPoolExecutor$DiscardPolicy")
	DiscardOldestPolicy = sim.DefineType[struct{}]("java.util.concurrent.ThreadPoolExecutor$DiscardOldestPolicy")
)

func init() {
	AbortPolicy.Bind(abort)
	CallerRunsPolicy.Bind(callerRuns)
	DiscardPolicy.Bind(discard)
	DiscardOldestPolicy.Bind(discardOldest)
}

type policyFrame struct {
	_                ref // the policy
	task, pool       ref
	taskText, thrown ref
	label            sim.Label
}

func (f *policyFrame) executor(t *thread) *executor { return sim.At[executor](t.World, f.pool) }

func definePolicy(name string, acts ...sim.Act[policyFrame]) *sim.Proc {
	return sim.Define(name+".rejectedExecution(Runnable,ThreadPoolExecutor)", name+".rejectedExecution(task, pool)", acts...)
}

// unlessShutDown is why two of the policies lose a task in silence after shutdown.
var unlessShutDown = sim.Act[policyFrame]{
	Name: "shut-down", Line: "if (pool.isShutdown()) return", Shows: showsTest,
	Do: func(t *thread, f *policyFrame) next { return t.Invoke(selIsShutdown, f.pool) },
	Then: func(t *thread, f *policyFrame, shutDown word) next {
		if f.label = Submitting(t); test(t, shutDown != 0, int64(f.label)) {
			return t.Return(0)
		}
		return proceed
	},
}

var abort = definePolicy("AbortPolicy", sim.Act[policyFrame]{
	Name: "abort", Line: "throw new RejectedExecutionException(\n    \"Task \" + task + \" rejected from \" + pool)",
	Do: func(t *thread, f *policyFrame) next {
		text, thrown := t.CallNow(selToString, f.task)
		if thrown != 0 {
			return t.Throw(thrown)
		}
		// The call may have moved the stack.
		f = sim.Locals[policyFrame](t)
		f.taskText = ref(text)
		return t.Invoke(selToString, f.pool)
	},
	Then: func(t *thread, f *policyFrame, pool word) next {
		t.Note("throws", int64(Submitting(t)))
		return t.Fail("java.util.concurrent.RejectedExecutionException",
			"Task "+textOf(t, f.taskText)+" rejected from "+textOf(t, ref(pool)))
	},
})

var callerRuns = definePolicy("CallerRunsPolicy", unlessShutDown, sim.Act[policyFrame]{
	Name: "run", Line: "task.run()", Shows: "{0:task}",
	Do: func(t *thread, f *policyFrame) next {
		t.Note("", int64(f.label))
		move(t, f.executor(t).root, f.label, Started)
		return t.Invoke(sim.Run, f.task)
	},
	Catch: func(_ *thread, f *policyFrame, thrown ref) next { f.thrown = thrown; return proceed },
}, sim.Act[policyFrame]{
	Name: "finish", Line: "return",
	Do: func(t *thread, f *policyFrame) next {
		t.Note(finish(t, f.executor(t).root, f.label, f.task, f.thrown), int64(f.label))
		return rethrow(t, f.thrown)
	},
})

var discard = definePolicy("DiscardPolicy", sim.Act[policyFrame]{
	Name: "discard", Line: "return",
	Do: func(t *thread, _ *policyFrame) next {
		t.Note("", int64(Submitting(t)))
		return proceed
	},
})

var discardOldest = definePolicy("DiscardOldestPolicy", unlessShutDown, sim.Act[policyFrame]{
	Name: "drop", Line: "pool.getQueue().poll()",
	Do: func(t *thread, f *policyFrame) next {
		queue, thrown := throughGetter(t, selGetQueue, f.pool, f.executor(t).queue)
		if t.Holding = 0; thrown != 0 {
			return t.Throw(thrown)
		}
		return t.Invoke(selPoll, queue)
	},
	Then: func(t *thread, f *policyFrame, dropped word) next {
		test(t, dropped != 0, int64(t.Holding), int64(f.label))
		return proceed
	},
}, sim.Act[policyFrame]{
	Name: "retry", Line: "pool.execute(task)",
	Do: func(t *thread, f *policyFrame) next {
		t.Note("", int64(f.label))
		return t.Invoke(selExecute, f.pool, word(f.task))
	},
})
