package pool

import (
	"time"

	"poolscope/pool/sim"
)

// executor is the fields of a ThreadPoolExecutor.
type executor struct {
	ctl                     Ctl
	coreTimesOut            bool
	core, max               int32
	keepAlive               time.Duration
	queue, factory, handler ref

	mainLock    sim.Lock
	termination sim.WaitList
	// mainLock guards the workers set and the figures about it.
	firstWorker, lastWorker ref
	size, largest           int32
	completed               int64

	root sim.Root
	scheduling
}

// ExecutorType is ThreadPoolExecutor. A host allocates one and calls its method init.
var ExecutorType = sim.DefineType[executor]("java.util.concurrent.ThreadPoolExecutor")

// The methods that the pool calls and a host supplies or may override.
var (
	selExecute       = sim.Select("execute(Runnable)")
	selRemoveTask    = sim.Select("remove(Runnable)")
	selIsShutdown    = sim.Select("isShutdown()")
	selBeforeExecute = sim.Select("beforeExecute(Thread,Runnable)")
	selAfterExecute  = sim.Select("afterExecute(Runnable,Throwable)")
	selTerminated    = sim.Select("terminated()")
	selOnShutdown    = sim.Select("onShutdown()")
	selGetFactory    = sim.Select("getThreadFactory()")
	selGetQueue      = sim.Select("getQueue()")
	selNewThread     = sim.Select("newThread(Runnable)")
	selRejected      = sim.Select("rejectedExecution(Runnable,ThreadPoolExecutor)")
	selCall          = sim.Select("call()")
	selEquals        = sim.Select("equals(Object)")
	selToString      = sim.Select("toString()")
)

// Methods are bound here, not where they are declared, because they call each other in cycles.
func init() {
	WorkerType.Bind(workerRun)
	for _, executorType := range []*sim.Type{ExecutorType, ScheduledExecutorType} {
		executorType.Bind(initExecutor, execute, remove, purge, shutdown, shutdownNow, awaitTermination, toString)
		executorType.Bind(prestartCoreThread, prestartAllCoreThreads)
		executorType.Bind(setters...)
		executorType.Bind(getters...)
		executorType.Bind(emptyHooks...)
	}
	ScheduledExecutorType.Bind(schedulingMethods...)
}

var emptyHooks = []*sim.Proc{
	emptyHook("ThreadPoolExecutor.beforeExecute(Thread,Runnable)"),
	emptyHook("ThreadPoolExecutor.afterExecute(Runnable,Throwable)"),
	emptyHook("ThreadPoolExecutor.terminated()"),
	emptyHook("ThreadPoolExecutor.onShutdown()"),
}

// hookFrame has room for a receiver and two arguments.
type hookFrame struct{ _, _, _ ref }

func emptyHook(name string) *sim.Proc {
	return sim.DefineInline(name, sim.Act[hookFrame]{Name: "empty-hook", Do: func(*thread, *hookFrame) next { return proceed }})
}

// poolFrame is the frame of a method that needs nothing but its pool. Every method of the pool begins its frame so.
type poolFrame struct{ pool ref }

func poolOf(t *thread) *executor { return sim.At[executor](t.World, sim.Locals[poolFrame](t).pool) }

// WaitingForMainLock is the wait of a thread that found mainLock taken.
var WaitingForMainLock = &sim.Reason{
	Name:   "mainLock",
	Holder: func(w *sim.World, pool ref) sim.ThreadID { return sim.At[executor](w, pool).mainLock.Owner },
}

func lockMain[F any](t *thread, _ *F) next {
	return poolOf(t).mainLock.Acquire(t, WaitingForMainLock, sim.Locals[poolFrame](t).pool)
}

func unlockMain[F any](t *thread, _ *F) next {
	poolOf(t).mainLock.Release(t.World)
	return proceed
}

// callOnPool is an action that calls a method of the same pool with no arguments.
func callOnPool[F any](method *sim.Proc) func(*thread, *F) next {
	return func(t *thread, _ *F) next { return t.Call(method, word(sim.Locals[poolFrame](t).pool)) }
}

// returning is the Then of a call that ends its method.
func returning[F any](t *thread, _ *F, result word) next { return t.Return(result) }

// rethrow ends a finally block: it throws what the block interrupted, if anything.
func rethrow(t *thread, thrown ref) next {
	if thrown != 0 {
		return t.Throw(thrown)
	}
	return proceed
}

// test notes how a condition of the listing came out.
func test(t *thread, holds bool, values ...int64) bool {
	return choose(t, holds, "true", "false", values...)
}

// choose is test for a condition whose two outcomes have names of their own.
func choose(t *thread, holds bool, yes, no string, values ...int64) bool {
	if holds {
		t.Note(yes, values...)
	} else {
		t.Note(no, values...)
	}
	return holds
}

const showsTest = "{outcome}"

type decrementFrame struct {
	_ poolFrame
	c Ctl
}

var decrementWorkerCount = sim.DefineInline("ThreadPoolExecutor.decrementWorkerCount()", []sim.Act[decrementFrame]{{
	Name: "add", Line: "ctl.addAndGet(-1)", Line8: "do c = ctl.get()", Shows: showsCtl,
	Do: func(t *thread, f *decrementFrame) next {
		if t.World.Code.JDK == 8 {
			f.c = readCtl(t)
			return proceed
		}
		poolOf(t).ctl--
		return t.Return(0)
	},
}, {
	Name: "cas", Line8: "while (!ctl.compareAndSet(c, c - 1))", Shows: showsCAS,
	Do: func(t *thread, f *decrementFrame) next {
		if !casCtl(t, f.c, f.c-1) {
			return "add"
		}
		return proceed
	},
}}...)

// countDown is the action that lowers the worker count whatever it is.
func countDown[F any](indent string) sim.Act[F] {
	return sim.Act[F]{
		Name: "count-down", Line: indent + "decrementWorkerCount()", Shows: showsCtl,
		Do: func(t *thread, _ *F) next {
			t.Note("reads", int64(poolOf(t).ctl))
			return t.Call(decrementWorkerCount, word(sim.Locals[poolFrame](t).pool))
		},
		Then: func(t *thread, _ *F, _ word) next {
			readCtl(t)
			return proceed
		},
	}
}
