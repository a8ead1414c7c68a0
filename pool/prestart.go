package pool

import "poolscope/pool/sim"

type prestartFrame struct {
	pool    ref
	started word
}

var prestartCoreThread = sim.Define("ThreadPoolExecutor.prestartCoreThread()", "prestartCoreThread()", sim.Act[prestartFrame]{
	Name: "prestart", Line: "return workerCountOf(ctl.get()) < corePoolSize\n    && addWorker(null, true)", Shows: "{0} < {1}: {outcome}",
	Do: func(t *thread, f *prestartFrame) next {
		if count, core := int64(poolOf(t).ctl.Count()), int64(poolOf(t).core); !test(t, count < core, count, core) {
			return t.Return(0)
		}
		return callAddWorker(t, f.pool, 0, 0, prestarting)
	},
	Then: func(t *thread, _ *prestartFrame, result word) next {
		return t.Return(sim.Bool(addResult(result) == added))
	},
})

var prestartAllCoreThreads = sim.Define("ThreadPoolExecutor.prestartAllCoreThreads()", "prestartAllCoreThreads()", sim.Act[prestartFrame]{
	Name: "add-ahead", Line: "while (addWorker(null, true)) n++\nreturn n",
	Do: func(t *thread, f *prestartFrame) next { return callAddWorker(t, f.pool, 0, 0, prestarting) },
	Then: func(t *thread, f *prestartFrame, result word) next {
		if addResult(result) != added {
			return t.Return(f.started)
		}
		f.started++
		return "add-ahead"
	},
})

var ensurePrestart = sim.Define("ThreadPoolExecutor.ensurePrestart()", "ensurePrestart()", sim.Act[poolFrame]{
	Name: "prestart", Shows: "{0} < {1}: {outcome}",
	Line: "wc = workerCountOf(ctl.get())\nif (wc < corePoolSize) addWorker(null, true)\nelse if (wc == 0) addWorker(null, false)",
	Do: func(t *thread, f *poolFrame) next {
		switch count, core := int64(poolOf(t).ctl.Count()), int64(poolOf(t).core); {
		case test(t, count < core, count, core):
			return callAddWorker(t, f.pool, 0, 0, prestarting)
		case count == 0:
			t.Note("none", count, core)
			return callAddWorker(t, f.pool, 0, 0, forQueue)
		}
		return proceed
	},
})
