package pool

import (
	"time"

	"poolscope/pool/sim"
)

type terminateFrame struct {
	pool, thrown ref
	c            Ctl
	won          bool
}

var tryTerminate = sim.Define("ThreadPoolExecutor.tryTerminate()", "tryTerminate()", []sim.Act[terminateFrame]{{
	Name: "due", Line: "loop: c = ctl.get()\nif (isRunning(c) || c >= TIDYING) return", Shows: "{0:state}: {outcome}",
	Do: func(t *thread, f *terminateFrame) next {
		f.c = poolOf(t).ctl
		switch state := f.c.State(); {
		case test(t, state == Running || state >= Tidying, int64(f.c)):
			return t.Return(0)
		case state == Stop:
			return "workers-left"
		}
		return proceed
	},
}, {
	Name: "tasks-left", Line: "if (c < STOP && !workQueue.isEmpty()) return", Shows: showsTest,
	Do: func(t *thread, _ *terminateFrame) next { return t.Invoke(selIsEmpty, poolOf(t).queue) },
	Then: func(t *thread, _ *terminateFrame, empty word) next {
		if test(t, empty == 0) {
			return t.Return(0)
		}
		return proceed
	},
}, {
	Name: "workers-left", Line: "if (workerCountOf(c) != 0)\n    interruptIdleWorkers(ONLY_ONE)\n    return", Shows: "{0} != 0: {outcome}",
	Do: func(t *thread, f *terminateFrame) next {
		if test(t, f.c.Count() != 0, int64(f.c.Count())) {
			return t.Call(interruptIdleWorkers, word(f.pool), onlyOne)
		}
		return proceed
	},
	Then: returning[terminateFrame],
}, {
	Name: "lock", Line: "mainLock.lock()", Do: lockMain[terminateFrame],
}, {
	Name: "tidy", Line: "if (ctl.compareAndSet(c, TIDYING))", Shows: showsCAS,
	Do: func(t *thread, f *terminateFrame) next {
		if f.won = casCtl(t, f.c, ctlOf(Tidying, 0)); !f.won {
			return "unlock"
		}
		return proceed
	},
}, {
	Name: "hook", Line: "    terminated()",
	Do:    func(t *thread, f *terminateFrame) next { return t.Invoke(selTerminated, f.pool) },
	Catch: func(_ *thread, f *terminateFrame, thrown ref) next { f.thrown = thrown; return proceed },
}, {
	Name: "terminate", Line: "    ctl.set(TERMINATED)",
	Do: func(t *thread, _ *terminateFrame) next {
		poolOf(t).ctl = ctlOf(Terminated, 0)
		return proceed
	},
}, {
	Name: "signal", Line: "    termination.signalAll()",
	Do: func(t *thread, _ *terminateFrame) next {
		t.World.SignalAll(&poolOf(t).termination)
		return proceed
	},
}, {
	Name: "unlock", Line: "mainLock.unlock()\nif (lostCAS) continue loop",
	Do: func(t *thread, f *terminateFrame) next {
		if unlockMain(t, f); !f.won {
			return "due"
		}
		return rethrow(t, f.thrown)
	},
}}...)

// AwaitingTermination is the wait inside awaitTermination.
var AwaitingTermination = &sim.Reason{Name: "termination", Interruptible: true}

// century tells a time limit that is meant from the Long.MAX_VALUE that stands for none.
const century = sim.Instant(100 * 365 * 24 * time.Hour)

type awaitFrame struct {
	pool                    ref
	amount                  int64
	unit                    ref
	deadline                sim.Instant
	holds                   int32
	terminated, interrupted bool
}

var awaitTermination = sim.Define("ThreadPoolExecutor.awaitTermination(long,TimeUnit)", "awaitTermination(timeout)", []sim.Act[awaitFrame]{{
	Name: "lock", Line: "mainLock.lock()",
	Do: func(t *thread, f *awaitFrame) next {
		if failure, ok := enforce(t, present(f.unit, "")); !ok {
			return failure
		}
		f.deadline = t.World.Deadline(f.amount, f.unit)
		return lockMain(t, f)
	},
}, {
	Name: "check", Line: "while (ctl.get() < TERMINATED)\n    if (timeLeft <= 0) break", Shows: "{0:state}",
	Do: func(t *thread, f *awaitFrame) next {
		switch c := readCtl(t); {
		case c.State() == Terminated:
			t.Note("terminated", int64(c))
			f.terminated = true
		case t.World.Now >= f.deadline:
			t.Note("timed-out", int64(c))
		default:
			return proceed
		}
		return "unlock"
	},
}, {
	Name: "await", Line: "    termination.awaitNanos(timeLeft)",
	Do: func(t *thread, f *awaitFrame) next {
		w, p := t.World, poolOf(t)
		switch {
		case t.Woken != sim.NotWoken:
			f.interrupted = t.Woken == sim.ByInterrupt
			t.Note("wakes")
			return proceed
		case t.Interrupted:
			f.interrupted = true
			t.Note("interrupted")
			return "unlock"
		}
		f.holds = p.mainLock.ReleaseAll(w)
		choose(t, f.deadline-w.Now > century, "waits-long", "waits", int64(f.deadline-w.Now))
		return t.Wait(AwaitingTermination, f.pool, &p.termination, f.deadline)
	},
}, {
	Name: "relock", Line: "    take mainLock back",
	Do: func(t *thread, f *awaitFrame) next {
		if wait := lockMain(t, f); wait != proceed {
			return wait
		}
		if poolOf(t).mainLock.Holds = f.holds; !f.interrupted {
			return "check"
		}
		return proceed
	},
}, {
	Name: "unlock", Line: "mainLock.unlock()\nreturn terminated",
	Do: func(t *thread, f *awaitFrame) next {
		if unlockMain(t, f); f.interrupted {
			return t.FailInterrupted("")
		}
		return t.Return(sim.Bool(f.terminated))
	},
}}...)
