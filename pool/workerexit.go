package pool

import "poolscope/pool/sim"

type workerExitFrame struct {
	pool, worker ref
	c            Ctl
	minimum      int32
}

func (f *workerExitFrame) abrupt(t *thread) bool { return workerAt(t, f.worker).leaving == crashed }

func (f *workerExitFrame) replaceUnlessEnough(t *thread) next {
	if test(t, f.c.Count() >= int(f.minimum), int64(f.c.Count()), int64(f.minimum)) {
		return t.Return(0)
	}
	return proceed
}

var processWorkerExit = sim.Define("ThreadPoolExecutor.processWorkerExit(Worker,boolean)", "processWorkerExit(w, abrupt)", []sim.Act[workerExitFrame]{{
	Name: "abrupt", Line: "if (abrupt)", Shows: showsTest,
	Do: func(t *thread, f *workerExitFrame) next {
		if !test(t, f.abrupt(t)) {
			return "lock"
		}
		return proceed
	},
}, countDown[workerExitFrame]("    "), {
	Name: "lock", Line: "mainLock.lock()", Do: lockMain[workerExitFrame],
}, {
	Name: "leave-set", Line: "completedTaskCount += w.completedTasks\nworkers.remove(w)", Shows: "size {0}",
	Do: func(t *thread, f *workerExitFrame) next {
		p, w := poolOf(t), workerAt(t, f.worker)
		p.completed += w.completed
		removeFromSet(t, f.worker)
		t.Note(w.leaving.String(), int64(p.size), int64(p.keepAlive), int64(p.max), int64(p.core))
		return proceed
	},
}, {
	Name: "unlock", Line: "mainLock.unlock()", Do: unlockMain[workerExitFrame],
}, {
	Name: "try-terminate", Line: "tryTerminate()", Do: callOnPool[workerExitFrame](tryTerminate),
}, {
	Name: "stopping", Line: "c = ctl.get()\nif (c >= STOP) return", Shows: "{0:state}: {outcome}",
	Do: func(t *thread, f *workerExitFrame) next {
		switch f.c = poolOf(t).ctl; {
		case test(t, f.c.State() >= Stop, int64(f.c)):
			return t.Return(0)
		case f.abrupt(t):
			return "replace"
		}
		return proceed
	},
}, {
	Name: "enough", Shows: "{0} >= {1}: {outcome}",
	Line: "if (!abrupt)\n    min = allowCoreThreadTimeOut ? 0 : corePoolSize\n    if (min == 0 && !workQueue.isEmpty()) min = 1\n    if (workerCountOf(c) >= min) return",
	Do: func(t *thread, f *workerExitFrame) next {
		p := poolOf(t)
		if p.coreTimesOut || p.core == 0 {
			return t.Invoke(selIsEmpty, p.queue)
		}
		f.minimum = p.core
		return f.replaceUnlessEnough(t)
	},
	Then: func(t *thread, f *workerExitFrame, empty word) next {
		if empty == 0 {
			f.minimum = 1
		}
		return f.replaceUnlessEnough(t)
	},
}, {
	Name: "replace", Line: "addWorker(null, false)",
	Do: func(t *thread, f *workerExitFrame) next {
		if choose(t, f.abrupt(t), "crashed", "too-few") {
			return callAddWorker(t, f.pool, 0, 0, replacing)
		}
		return callAddWorker(t, f.pool, 0, 0, refilling)
	},
}}...)
