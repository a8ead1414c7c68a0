package pool

import "poolscope/pool/sim"

// purpose is why a worker is wanted. It chooses the bound, and explains the new worker to onlookers.
type purpose int64

const (
	withinCore purpose = iota
	prestarting
	beyondCore
	forQueue
	replacing
	refilling
)

func (p purpose) boundedByCore() bool { return p <= prestarting }

// addResult is the JDK's boolean, with the reason for false.
type addResult word

const (
	notAccepting addResult = iota
	added
	atBound
	noThread
)

type addWorkerFrame struct {
	pool, firstTask ref
	label           sim.Label
	purpose         purpose
	c               Ctl
	bound           int32
	worker, thrown  ref
	result          addResult
}

func callAddWorker(t *thread, pool, firstTask ref, label sim.Label, why purpose) next {
	return t.Call(addWorker, word(pool), word(firstTask), word(label), word(why))
}

func failAdding(_ *thread, f *addWorkerFrame, thrown ref) next {
	f.thrown = thrown
	return "failed"
}

var addWorker = sim.Define("ThreadPoolExecutor.addWorker(Runnable,boolean)", "addWorker(firstTask, core)", []sim.Act[addWorkerFrame]{{
	Name: "read-ctl", Line: "c = ctl.get()", Line8: "retry: c = ctl.get()", Shows: showsCtl,
	Do: func(t *thread, f *addWorkerFrame) next {
		f.c = readCtl(t)
		return proceed
	},
}, {
	Name: "accepting", Shows: "{0:state}: {outcome}",
	Line:  "retry: if (c >= STOP || c >= SHUTDOWN &&\n        (firstTask != null || workQueue.isEmpty()))\n    return false",
	Line8: "if (c >= STOP || c >= SHUTDOWN &&\n        (firstTask != null || workQueue.isEmpty()))\n    return false",
	Do: func(t *thread, f *addWorkerFrame) next {
		switch state := f.c.State(); {
		case state == Shutdown && f.firstTask == 0:
			t.Note("", int64(f.c))
			return t.Invoke(selIsEmpty, poolOf(t).queue)
		case test(t, state != Running, int64(f.c)):
			return t.Return(word(notAccepting))
		}
		return proceed
	},
	Then: func(t *thread, f *addWorkerFrame, empty word) next {
		if choose(t, empty != 0, "empty", "backlog", int64(f.c)) {
			return t.Return(word(notAccepting))
		}
		return proceed
	},
}, {
	Name: "bound", Shows: "{0} >= {1}: {2:bool}",
	Line: "bound: limit = core ? corePoolSize : maximumPoolSize\nif (workerCountOf(c) >= limit) return false",
	Do: func(t *thread, f *addWorkerFrame) next {
		below, at := "below-max", "at-max"
		if f.bound = poolOf(t).max; f.purpose.boundedByCore() {
			f.bound, below, at = poolOf(t).core, "below-core", "at-core"
		}
		limit := f.bound & countMask
		if t.World.Code.JDK == 8 {
			limit = min(f.bound, countMask)
		}
		reached := f.c.Count() >= int(limit)
		if choose(t, reached, at, below, int64(f.c.Count()), int64(limit), int64(sim.Bool(reached))) {
			return t.Return(word(atBound))
		}
		return proceed
	},
}, {
	Name: "count-up", Line: "if (!ctl.compareAndSet(c, c + 1))", Shows: showsCAS,
	Do: func(t *thread, f *addWorkerFrame) next {
		if casCtl(t, f.c, f.c+1) {
			return "new-worker"
		}
		return proceed
	},
}, {
	Name: "reread-ctl", Shows: showsCtl,
	Line:  "    c = ctl.get()\n    continue (isRunning(c) ? bound : retry)",
	Line8: "    c = ctl.get()\n    continue (sameState ? bound : retry)",
	Do: func(t *thread, f *addWorkerFrame) next {
		before := f.c.State()
		f.c = readCtl(t)
		switch jdk8 := t.World.Code.JDK == 8; {
		case jdk8 && f.c.State() != before:
			return "read-ctl"
		case !jdk8 && f.c.State() != Running:
			return "accepting"
		}
		return "bound"
	},
}, {
	Name: "new-worker", Line: "w = new Worker(firstTask)\nw.thread = threadFactory.newThread(w)",
	Do: func(t *thread, f *addWorkerFrame) next {
		w := t.World
		f.worker = w.Code.Host.New(w, WorkerType)
		*workerAt(t, f.worker) = worker{pool: f.pool, task: f.firstTask, label: f.label, lock: LockNew}
		factory, thrown := throughGetter(t, selGetFactory, f.pool, poolOf(t).factory)
		if f = sim.Locals[addWorkerFrame](t); thrown != 0 {
			return failAdding(t, f, thrown)
		}
		return t.Invoke(selNewThread, factory, word(f.worker))
	},
	Then: func(t *thread, f *addWorkerFrame, made word) next {
		if workerAt(t, f.worker).thread = ref(made); made == 0 {
			f.result = noThread
			return "failed"
		}
		return proceed
	},
	Catch: failAdding,
}, {
	Name: "lock", Line: "mainLock.lock()", Do: lockMain[addWorkerFrame],
}, {
	Name: "recheck", Shows: "{0:state}: {outcome}",
	Line: "c = ctl.get()\nif (isRunning(c) || c < STOP && firstTask == null)",
	Do: func(t *thread, f *addWorkerFrame) next {
		c := poolOf(t).ctl
		if !test(t, c.State() == Running || c.State() == Shutdown && f.firstTask == 0, int64(c)) {
			return "unlock"
		}
		return proceed
	},
}, {
	Name: "join-set", Line: "    workers.add(w)", Shows: "size {1}",
	Do: func(t *thread, f *addWorkerFrame) next {
		w := t.World
		made := w.ThreadOf(workerAt(t, f.worker).thread)
		if made.Alive() || made.Status == sim.Ended && w.Code.JDK > 8 {
			t.Note("used-thread", int64(made.ID), int64(poolOf(t).size))
			f.thrown = w.Code.Host.NewError(t, "java.lang.IllegalThreadStateException", "", 0)
			return proceed
		}
		addToSet(t, f.worker)
		move(t, poolOf(t).root, f.label, Assigned)
		f.result = added
		t.Note("", int64(made.ID), int64(poolOf(t).size))
		return proceed
	},
}, {
	Name: "unlock", Line: "mainLock.unlock()",
	Do: func(t *thread, f *addWorkerFrame) next {
		if unlockMain(t, f); f.result != added {
			return "failed"
		}
		return proceed
	},
}, {
	Name: "start", Line: "if (added) { w.thread.start(); return true }",
	Do: func(t *thread, f *addWorkerFrame) next {
		made := workerAt(t, f.worker).thread
		// JDK 25 starts the thread through a container, which passes over an override of start.
		if t.World.Code.JDK >= 25 {
			return t.Call(sim.ThreadType.Method(sim.StartThread), word(made))
		}
		return t.Invoke(sim.StartThread, made)
	},
	Then: func(t *thread, f *addWorkerFrame, _ word) next {
		outcome := [...]string{withinCore: "core", prestarting: "prestart", forQueue: "for-queue", replacing: "replacement", refilling: "refill"}[f.purpose]
		if f.purpose == beyondCore {
			outcome = whyRefused(t)
		}
		started := t.World.ThreadOf(workerAt(t, f.worker).thread).ID
		t.Note(outcome, int64(f.label), int64(started), int64(f.c.Count()), int64(f.bound))
		return t.Return(word(added))
	},
	Catch: failAdding,
}, {
	Name: "failed", Line: "addWorkerFailed(w); return false",
	Do: func(t *thread, f *addWorkerFrame) next {
		if f.result == noThread {
			t.Note("no-thread")
		}
		return t.Call(addWorkerFailed, word(f.pool), word(f.worker))
	},
	Then: func(t *thread, f *addWorkerFrame, _ word) next {
		if f.thrown != 0 {
			return abandon(t, f.label, f.thrown)
		}
		return t.Return(word(f.result))
	},
	Catch: func(t *thread, f *addWorkerFrame, thrown ref) next { return abandon(t, f.label, thrown) },
}}...)

type addWorkerFailedFrame struct {
	_              poolFrame
	worker, thrown ref
}

var addWorkerFailed = sim.Define("ThreadPoolExecutor.addWorkerFailed(Worker)", "addWorkerFailed(w)", []sim.Act[addWorkerFailedFrame]{{
	Name: "lock", Line: "mainLock.lock()", Do: lockMain[addWorkerFailedFrame],
}, {
	Name: "leave-set", Line: "workers.remove(w)",
	Do: func(t *thread, f *addWorkerFailedFrame) next {
		removeFromSet(t, f.worker)
		return proceed
	},
}, countDown[addWorkerFailedFrame](""), {
	Name: "try-terminate", Line: "tryTerminate()", Do: callOnPool[addWorkerFailedFrame](tryTerminate),
	Catch: func(_ *thread, f *addWorkerFailedFrame, thrown ref) next { f.thrown = thrown; return proceed },
}, {
	Name: "unlock", Line: "mainLock.unlock()",
	Do: func(t *thread, f *addWorkerFailedFrame) next {
		unlockMain(t, f)
		return rethrow(t, f.thrown)
	},
}}...)
