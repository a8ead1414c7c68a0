package pool

import "poolscope/pool/sim"

type futureRunFrame struct {
	future, callable, outcome, thrown ref
	ran                               bool
}

var (
	futureRun = defineRun("run()", false)
	// runAndReset leaves the future new after a good run, and reports whether it did.
	runAndReset = defineRun("runAndReset()", true)
)

func defineRun(signature string, resets bool) *sim.Proc {
	settle := "    threw ? setException(e) : set(result)"
	if resets {
		settle = "    if (threw) setException(e)"
	}
	return sim.Define("FutureTask."+signature, "FutureTask."+signature, []sim.Act[futureRunFrame]{{
		Name: "is-new", Line: "if (state != NEW) return", Shows: showsTest,
		Do: func(t *thread, _ *futureRunFrame) next {
			if test(t, futureOf(t).state != FutureNew) {
				return t.Return(0)
			}
			return proceed
		},
	}, {
		Name: "claim", Line: "if (!runner.compareAndSet(null, thread)) return", Shows: showsCAS,
		Do: func(t *thread, _ *futureRunFrame) next {
			if futureOf(t).runner != 0 {
				t.Note("lost")
				return t.Return(0)
			}
			futureOf(t).runner = t.Object
			t.Note("won")
			return proceed
		},
	}, {
		Name: "still-new", Line: "if (state == NEW)", Shows: showsTest,
		Do: func(t *thread, f *futureRunFrame) next {
			if f.callable = futureOf(t).callable; !test(t, futureOf(t).state == FutureNew) {
				return "release"
			}
			return proceed
		},
	}, {
		Name: "call", Line: "    result = callable.call()",
		Do: func(t *thread, f *futureRunFrame) next { return t.Invoke(selCall, f.callable) },
		Then: func(_ *thread, f *futureRunFrame, result word) next {
			if f.outcome, f.ran = ref(result), true; resets {
				return "release"
			}
			return proceed
		},
		Catch: func(_ *thread, f *futureRunFrame, thrown ref) next { f.outcome = thrown; return proceed },
	}, {
		Name: "settle", Line: settle,
		Do: func(t *thread, f *futureRunFrame) next {
			if test(t, f.ran) {
				return t.Invoke(selSet, f.future, word(f.outcome))
			}
			return t.Invoke(selSetException, f.future, word(f.outcome))
		},
		Catch: func(_ *thread, f *futureRunFrame, thrown ref) next { f.thrown = thrown; return proceed },
	}, {
		Name: "release", Line: "runner = null",
		Do: func(t *thread, _ *futureRunFrame) next {
			futureOf(t).runner = 0
			return proceed
		},
	}, {
		Name: "outwait", Line: "while (state == INTERRUPTING) yield",
		Do: func(t *thread, f *futureRunFrame) next {
			switch task := futureOf(t); {
			case test(t, task.state == FutureInterrupting):
				return t.WaitFirst(yieldingToFuture, f.future, &task.getters, sim.Forever)
			case f.thrown != 0:
				return t.Throw(f.thrown)
			default:
				return t.Return(sim.Bool(f.ran && task.state == FutureNew))
			}
		},
	}}...)
}

// leaveNew is the one compare-and-set that decides a future's fate.
func leaveNew(t *thread, state FutureState) next {
	if futureOf(t).state != FutureNew {
		t.Note("lost")
		return t.Return(0)
	}
	futureOf(t).state = state
	t.Note("won")
	return proceed
}

func finishCompletion[F any]() sim.Act[F] {
	return sim.Act[F]{
		Name: "wake-getters", Line: "for (t : waitersNewestFirst) unpark(t)\ndone()",
		Do: func(t *thread, _ *F) next {
			test(t, futureOf(t).getters.First != 0)
			t.World.SignalAll(&futureOf(t).getters)
			return t.Invoke(selDone, sim.Locals[futureFrame](t).future)
		},
		Then: func(t *thread, _ *F, _ word) next {
			futureOf(t).callable = 0
			return t.Return(1)
		},
	}
}

type completeFrame struct {
	_       futureFrame
	outcome ref
}

var (
	set          = defineComplete("set(Object)", "set(result)", "NORMAL", FutureNormal)
	setException = defineComplete("setException(Throwable)", "setException(e)", "EXCEPTIONAL", FutureExceptional)
)

func defineComplete(signature, heading, stateName string, state FutureState) *sim.Proc {
	return sim.Define("FutureTask."+signature, "FutureTask."+heading, []sim.Act[completeFrame]{{
		Name: "complete", Line: "if (!state.compareAndSet(NEW, COMPLETING)) return", Shows: showsCAS,
		Do: func(t *thread, _ *completeFrame) next { return leaveNew(t, FutureCompleting) },
	}, {
		Name: "publish", Line: "outcome = value; state = " + stateName,
		Do: func(t *thread, f *completeFrame) next {
			futureOf(t).outcome, futureOf(t).state = f.outcome, state
			return proceed
		},
	}, finishCompletion[completeFrame]()}...)
}

type cancelFrame struct {
	future       ref
	mayInterrupt word
	runner       ref
}

var cancel = sim.Define("FutureTask.cancel(boolean)", "FutureTask.cancel(mayInterrupt)", []sim.Act[cancelFrame]{{
	Name: "cancel", Shows: showsCAS,
	Line: "to = mayInterrupt ? INTERRUPTING : CANCELLED\nif (!state.compareAndSet(NEW, to)) return false",
	Do: func(t *thread, f *cancelFrame) next {
		state, then := FutureCancelled, next("wake-getters")
		if f.mayInterrupt != 0 {
			state, then = FutureInterrupting, proceed
		}
		if lost := leaveNew(t, state); lost != proceed {
			return lost
		}
		noteFuture(t, "won", "cancelled")
		return then
	},
}, {
	Name: "read-runner", Line: "if (mayInterrupt)\n    if (runner != null)", Shows: showsTest,
	Do: func(t *thread, f *cancelFrame) next {
		if f.runner = futureOf(t).runner; !test(t, f.runner != 0) {
			return "interrupted"
		}
		return proceed
	},
}, {
	Name: "interrupt", Line: "        runner.interrupt()", Shows: "{0:thread}",
	Do: func(t *thread, f *cancelFrame) next {
		t.Note("", int64(t.World.ThreadOf(f.runner).ID))
		return t.Invoke(sim.InterruptThread, f.runner)
	},
}, {
	Name: "interrupted", Line: "    state = INTERRUPTED",
	Do: func(t *thread, _ *cancelFrame) next {
		futureOf(t).state = FutureInterrupted
		return proceed
	},
}, finishCompletion[cancelFrame]()}...)
