package pool

import "poolscope/pool/sim"

type executeFrame struct {
	submission
	c       Ctl
	refusal addResult
}

var execute = sim.Define("ThreadPoolExecutor.execute(Runnable)", "execute(task)", []sim.Act[executeFrame]{{
	Name: "read-ctl", Line: "c = ctl.get()", Shows: showsCtl,
	Do: func(t *thread, f *executeFrame) next {
		if failure, ok := enforce(t, present(f.task, "command")); !ok {
			return failure
		}
		if f.label = labelOf(t, f.task); t.World.Is(f.task, FutureType) {
			futureAt(t, f.task).label = f.label
		}
		move(t, poolOf(t).root, f.label, Submitted)
		f.c = poolOf(t).ctl
		t.Note("", int64(f.c), int64(f.label))
		return proceed
	},
}, {
	Name: "below-core", Line: "if (workerCountOf(c) < corePoolSize)", Shows: "{0} < {1}: {outcome}",
	Do: func(t *thread, f *executeFrame) next {
		core := int(poolOf(t).core)
		if !test(t, f.c.Count() < core, int64(f.c.Count()), int64(core)) {
			return "offer"
		}
		return proceed
	},
}, {
	Name: "add-core", Line: "    if (addWorker(task, true)) return",
	Do: func(t *thread, f *executeFrame) next {
		t.Note("", int64(f.label))
		return callAddWorker(t, f.pool, f.task, f.label, withinCore)
	},
	Then: func(t *thread, _ *executeFrame, result word) next {
		if addResult(result) == added {
			return t.Return(0)
		}
		return proceed
	},
}, {
	Name: "reread-ctl", Line: "    c = ctl.get()", Shows: showsCtl,
	Do: func(t *thread, f *executeFrame) next {
		f.c = readCtl(t)
		return proceed
	},
}, {
	Name: "offer", Line: "if (isRunning(c) && workQueue.offer(task))", Shows: "{outcome}",
	Do: func(t *thread, f *executeFrame) next {
		if f.c.State() != Running {
			t.Note("not-running", int64(f.label), int64(f.c))
			return "add-extra"
		}
		t.Note("", int64(f.label))
		return t.Invoke(selOffer, poolOf(t).queue, word(f.task))
	},
	Then: func(t *thread, f *executeFrame, accepted word) next {
		if accepted == 0 {
			t.Note(whyRefused(t), int64(f.label))
			return "add-extra"
		}
		outcome := "queued"
		if q := readQueue(t.World, poolOf(t).queue); q.Traits != nil && (q.Traits.Storeless || q.Traits.HandsOff && q.Size == 0) {
			outcome = "handed"
		} else if f.c.Count() < int(poolOf(t).core) {
			outcome = "queued-anyway"
		}
		t.Note(outcome, int64(f.label), int64(f.c.Count()), int64(poolOf(t).core))
		return proceed
	},
	Catch: func(t *thread, f *executeFrame, thrown ref) next { return abandon(t, f.label, thrown) },
}, {
	Name: "recheck", Line: "    recheck = ctl.get()", Shows: showsCtl,
	Do: func(t *thread, f *executeFrame) next {
		switch f.c = readCtl(t); {
		case f.c.State() != Running:
			return proceed
		case f.c.Count() == 0:
			t.Note("no-worker", int64(f.c))
			return "add-rescuer"
		}
		t.Note("fine", int64(f.c))
		return t.Return(0)
	},
}, {
	Name: "take-back", Line: "    if (!isRunning(recheck) && remove(task))\n        reject(task)",
	Do: func(t *thread, f *executeFrame) next {
		t.Note("", int64(f.label))
		return t.Invoke(selRemoveTask, f.pool, word(f.task))
	},
	Then: func(t *thread, f *executeFrame, found word) next {
		switch {
		case found != 0:
			f.refusal = notAccepting
			return "reject"
		case f.c.Count() == 0:
			return proceed
		}
		return t.Return(0)
	},
}, {
	Name: "add-rescuer", Line: "    else if (workerCountOf(recheck) == 0)\n        addWorker(null, false)",
	Do:   func(t *thread, f *executeFrame) next { return callAddWorker(t, f.pool, 0, 0, forQueue) },
	Then: returning[executeFrame],
}, {
	Name: "add-extra", Line: "else if (!addWorker(task, false))",
	Do: func(t *thread, f *executeFrame) next {
		t.Note("", int64(f.label))
		return callAddWorker(t, f.pool, f.task, f.label, beyondCore)
	},
	Then: func(t *thread, f *executeFrame, result word) next {
		if f.refusal = addResult(result); f.refusal == added {
			return t.Return(0)
		}
		return proceed
	},
}, {
	Name: "reject", Line: "    reject(task)",
	Do: func(t *thread, f *executeFrame) next { return reject(t, f.submission, f.refusal) },
}}...)

// reject hands a task to the handler, on the thread that submitted it.
func reject(t *thread, s submission, refusal addResult) next {
	p := poolOf(t)
	outcome := whyRefused(t)
	switch refusal {
	case notAccepting:
		outcome = "shut-down"
	case noThread:
		outcome = "no-thread"
	}
	t.Note(outcome, int64(s.label), int64(p.max))
	move(t, p.root, s.label, Rejected)
	return t.Invoke(selRejected, p.handler, word(s.task), word(s.pool))
}

// whyRefused names the reason that the pool's queue has for turning down an offer.
func whyRefused(t *thread) string {
	w, queue := t.World, poolOf(t).queue
	switch {
	case w.TypeOf(queue).Method(selOffer) != QueueType.Method(selOffer):
		return "refused"
	case sim.At[queueRecord](w, queue).kind == SynchronousQueue:
		return "no-taker"
	}
	return "full"
}
