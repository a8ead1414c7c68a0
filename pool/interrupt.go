package pool

import "poolscope/pool/sim"

const (
	allIdle word = iota
	onlyOne
)

type interruptFrame struct {
	_              poolFrame
	howMany        word
	worker, thrown ref
}

func (f *interruptFrame) target(t *thread) *thread {
	return t.World.ThreadOf(workerAt(t, f.worker).thread)
}

// advance moves to the next worker. ONLY_ONE stops after the first, even if that one was skipped.
func (f *interruptFrame) advance(t *thread) next {
	if f.worker = workerAt(t, f.worker).next; f.worker == 0 || f.howMany == onlyOne || f.thrown != 0 {
		return "unlock"
	}
	return "flagged"
}

var interruptIdleWorkers = sim.Define("ThreadPoolExecutor.interruptIdleWorkers(boolean)", "interruptIdleWorkers(onlyOne)", []sim.Act[interruptFrame]{{
	Name: "lock", Line: "mainLock.lock()",
	Do: func(t *thread, f *interruptFrame) next {
		if wait := lockMain(t, f); wait != proceed {
			return wait
		}
		if f.worker = poolOf(t).firstWorker; f.worker == 0 {
			return "unlock"
		}
		return proceed
	},
}, {
	Name: "flagged", Line: "for (w : workers)\n    if (w.thread.isInterrupted()) skip w", Shows: "{0:thread}: {outcome}",
	Do: func(t *thread, f *interruptFrame) next {
		if target := f.target(t); test(t, target.Interrupted, int64(target.ID)) {
			return f.advance(t)
		}
		return proceed
	},
}, {
	Name: "try-lock", Line: "    if (w.tryLock())", Shows: "{0:thread}: {outcome}",
	Do: func(t *thread, f *interruptFrame) next {
		w, id := workerAt(t, f.worker), int64(f.target(t).ID)
		if test(t, w.tryLock(t), id) {
			return proceed
		}
		if w.lock == LockNew {
			t.Note("new", id)
		}
		return f.advance(t)
	},
}, {
	Name: "interrupt", Line: "        w.thread.interrupt()", Shows: "{0:thread}",
	Do: func(t *thread, f *interruptFrame) next {
		t.Note("", int64(f.target(t).ID))
		return t.Invoke(sim.InterruptThread, workerAt(t, f.worker).thread)
	},
	Catch: func(_ *thread, f *interruptFrame, thrown ref) next { f.thrown = thrown; return proceed },
}, {
	Name: "release", Line: "        w.unlock()\n    if (onlyOne) break",
	Do: func(t *thread, f *interruptFrame) next {
		t.Note("", int64(f.target(t).ID))
		workerAt(t, f.worker).unlock(t)
		return f.advance(t)
	},
}, {
	Name: "unlock", Line: "mainLock.unlock()",
	Do: func(t *thread, f *interruptFrame) next {
		unlockMain(t, f)
		return rethrow(t, f.thrown)
	},
}}...)

type interruptAllFrame struct {
	_      poolFrame
	worker ref
}

func (f *interruptAllFrame) advance(t *thread) next {
	if f.worker = workerAt(t, f.worker).next; f.worker == 0 {
		return t.Return(0)
	}
	return "started"
}

// interruptWorkers is called under mainLock, with the first worker of a set that is not empty.
var interruptWorkers = sim.Define("ThreadPoolExecutor.interruptWorkers()", "interruptWorkers()", []sim.Act[interruptAllFrame]{{
	Name: "started", Line: "for (w : workers)\n    if (w.lock != -1 &&", Shows: "{0:thread}: {outcome}",
	Do: func(t *thread, f *interruptAllFrame) next {
		w := workerAt(t, f.worker)
		if !test(t, w.lock != LockNew, int64(t.World.ThreadOf(w.thread).ID)) {
			return f.advance(t)
		}
		return proceed
	},
}, {
	Name: "flagged", Line: "            !w.thread.isInterrupted())", Shows: "{0:thread}: interrupted = {outcome}",
	Do: func(t *thread, f *interruptAllFrame) next {
		if target := t.World.ThreadOf(workerAt(t, f.worker).thread); test(t, target.Interrupted, int64(target.ID)) {
			return f.advance(t)
		}
		return proceed
	},
}, {
	Name: "interrupt", Line: "        w.thread.interrupt()", Shows: "{0:thread}",
	Do: func(t *thread, f *interruptAllFrame) next {
		target := workerAt(t, f.worker).thread
		t.Note("", int64(t.World.ThreadOf(target).ID))
		return t.Invoke(sim.InterruptThread, target)
	},
	Then: func(t *thread, f *interruptAllFrame, _ word) next { return f.advance(t) },
}}...)
