package pool

import "poolscope/pool/sim"

type shutdownFrame struct {
	pool, thrown, tasks ref
	c                   Ctl
}

func unlockAfter(_ *thread, f *shutdownFrame, thrown ref) next {
	f.thrown = thrown
	return "unlock"
}

// stopping is the frame around both ways to shut down: under mainLock, advance the run state and do their own work.
func stopping(target RunState, own ...sim.Act[shutdownFrame]) []sim.Act[shutdownFrame] {
	before := []sim.Act[shutdownFrame]{{
		Name: "lock", Line: "mainLock.lock()", Do: lockMain[shutdownFrame],
	}, {
		Name: "read-ctl", Line: "do c = ctl.get()", Shows: showsCtl,
		Do: func(t *thread, f *shutdownFrame) next {
			if f.c = readCtl(t); f.c.State() >= target {
				t.Note("already", int64(f.c))
				return "interrupt"
			}
			return proceed
		},
	}, {
		Name: "advance", Shows: showsCAS,
		Line: "until (c >= " + target.String() + " || ctl.compareAndSet(c,\n        ctlOf(" + target.String() + ", workerCountOf(c))))",
		Do: func(t *thread, f *shutdownFrame) next {
			if !casCtl(t, f.c, ctlOf(target, f.c.Count())) {
				return "read-ctl"
			}
			return proceed
		},
	}}
	return append(append(before, own...), []sim.Act[shutdownFrame]{{
		Name: "unlock", Line: "mainLock.unlock()",
		Do: func(t *thread, f *shutdownFrame) next {
			unlockMain(t, f)
			return rethrow(t, f.thrown)
		},
	}, {
		Name: "try-terminate", Line: "tryTerminate()", Do: callOnPool[shutdownFrame](tryTerminate),
		Then: func(t *thread, f *shutdownFrame, _ word) next { return t.Return(word(f.tasks)) },
	}}...)
}

var shutdown = sim.Define("ThreadPoolExecutor.shutdown()", "shutdown()", stopping(Shutdown, []sim.Act[shutdownFrame]{{
	Name: "interrupt", Line: "interruptIdleWorkers()", Do: callOnPool[shutdownFrame](interruptIdleWorkers), Catch: unlockAfter,
}, {
	Name: "hook", Line: "onShutdown()", Catch: unlockAfter,
	Do: func(t *thread, f *shutdownFrame) next { return t.Invoke(selOnShutdown, f.pool) },
}}...)...)

// shutdownNow returns an array, which a Java host turns into a list.
var shutdownNow = sim.Define("ThreadPoolExecutor.shutdownNow()", "shutdownNow()", stopping(Stop, []sim.Act[shutdownFrame]{{
	Name: "interrupt", Line: "interruptWorkers()", Catch: unlockAfter,
	Do: func(t *thread, f *shutdownFrame) next {
		if first := poolOf(t).firstWorker; first != 0 {
			return t.Call(interruptWorkers, word(f.pool), word(first))
		}
		return proceed
	},
}, {
	Name: "drain", Line: "tasks = drainQueue()", Shows: "{0}", Catch: unlockAfter,
	Do: func(t *thread, _ *shutdownFrame) next { return t.Invoke(selDrainAll, poolOf(t).queue) },
	Then: func(t *thread, f *shutdownFrame, tasks word) next {
		f.tasks = ref(tasks)
		count := t.World.Len(f.tasks)
		test(t, count > 0, int64(count))
		return proceed
	},
}}...)...)
