package pool

import (
	"fmt"
	"strings"

	"poolscope/pool/sim"
)

var getters = []*sim.Proc{
	getter("isShutdown()", "ctl.get() >= SHUTDOWN", func(p *executor) bool { return p.ctl.State() >= Shutdown }),
	getter("isTerminated()", "ctl.get() >= TERMINATED", func(p *executor) bool { return p.ctl.State() == Terminated }),
	getter("isTerminating()", "SHUTDOWN <= ctl.get() < TERMINATED", func(p *executor) bool {
		return p.ctl.State() != Running && p.ctl.State() != Terminated
	}),
	getter("allowsCoreThreadTimeOut()", "allowCoreThreadTimeOut", func(p *executor) bool { return p.coreTimesOut }),
	getter("getCorePoolSize()", "corePoolSize", func(p *executor) int64 { return int64(p.core) }),
	getter("getMaximumPoolSize()", "maximumPoolSize", func(p *executor) int64 { return int64(p.max) }),
	getter("getQueue()", "workQueue", func(p *executor) ref { return p.queue }),
	getter("getThreadFactory()", "threadFactory", func(p *executor) ref { return p.factory }),
	getter("getRejectedExecutionHandler()", "handler", func(p *executor) ref { return p.handler }),
	getKeepAliveTime,
	counter("getPoolSize()", "ctl.get() >= TIDYING ? 0 : workers.size()", func(p *executor, _ census) int64 {
		if p.ctl.State() >= Tidying {
			return 0
		}
		return int64(p.size)
	}),
	counter("getLargestPoolSize()", "largestPoolSize", func(p *executor, _ census) int64 { return int64(p.largest) }),
	counter("getActiveCount()", "count(workers, w -> w.lock != 0)", func(_ *executor, c census) int64 { return c.active }),
	counter("getCompletedTaskCount()", "completedTaskCount + sum(completedTasks)", func(_ *executor, c census) int64 { return c.completed }),
	getTaskCount,
}

func getter[T bool | int64 | ref](signature, expression string, read func(*executor) T) *sim.Proc {
	return sim.DefineInline("ThreadPoolExecutor."+signature, sim.Act[poolFrame]{
		Name: "get", Line: "return " + expression,
		Do: func(t *thread, _ *poolFrame) next {
			switch value := any(read(poolOf(t))).(type) {
			case bool:
				return t.Return(sim.Bool(test(t, value)))
			case int64:
				t.Note("number", value)
				return t.Return(word(value))
			default:
				return t.Return(word(value.(ref)))
			}
		},
	})
}

// throughGetter reads one of a pool's objects where the JDK calls the getter, which a subclass may override.
// It may move the heap and the stack.
func throughGetter(t *thread, getter sim.Selector, pool, field ref) (object, thrown ref) {
	if t.World.TypeOf(pool).Method(getter) == ExecutorType.Method(getter) {
		return field, 0
	}
	result, thrown := t.CallNow(getter, pool)
	return ref(result), thrown
}

// unitFrame is a receiver and a TimeUnit.
type unitFrame struct{ _, unit ref }

// inUnit returns nanoseconds as a count of the unit that the method was given.
func inUnit(t *thread, unit ref, nanoseconds int64) next {
	if failure, ok := enforce(t, present(unit, "")); !ok {
		return failure
	}
	amount := nanoseconds / int64(t.World.Code.Host.Duration(t.World, 1, unit))
	t.Note("number", amount)
	return t.Return(word(amount))
}

var getKeepAliveTime = sim.DefineInline("ThreadPoolExecutor.getKeepAliveTime(TimeUnit)", sim.Act[unitFrame]{
	Name: "get", Line: "return keepAliveTime",
	Do: func(t *thread, f *unitFrame) next { return inUnit(t, f.unit, int64(poolOf(t).keepAlive)) },
})

// census counts a worker as active whenever its lock is not 0, so also before its thread has run.
type census struct{ size, active, completed int64 }

type censusFrame struct {
	pool ref
	census
	c Ctl
}

// takeCensus counts the workers under mainLock, or waits for it.
func takeCensus(t *thread, f *censusFrame) next {
	if wait := lockAndCount(t, f); wait != proceed {
		return wait
	}
	return unlockMain(t, f)
}

func lockAndCount(t *thread, f *censusFrame) next {
	if wait := lockMain(t, f); wait != proceed {
		return wait
	}
	p := poolOf(t)
	f.census = census{size: int64(p.size), completed: p.completed}
	for w := p.firstWorker; w != 0; w = workerAt(t, w).next {
		f.completed += workerAt(t, w).completed
		f.active += int64(sim.Bool(workerAt(t, w).lock != LockFree))
	}
	return proceed
}

const underMainLock = "with (mainLock)\n    "

func counter(signature, expression string, read func(*executor, census) int64) *sim.Proc {
	return sim.Define("ThreadPoolExecutor."+signature, signature, sim.Act[censusFrame]{
		Name: "get", Line: underMainLock + "return " + expression, Shows: "{0}",
		Do: func(t *thread, f *censusFrame) next {
			if wait := takeCensus(t, f); wait != proceed {
				return wait
			}
			value := read(poolOf(t), f.census)
			t.Note("number", value)
			return t.Return(word(value))
		},
	})
}

var getTaskCount = sim.Define("ThreadPoolExecutor.getTaskCount()", "getTaskCount()", []sim.Act[censusFrame]{{
	Name: "census", Line: underMainLock + "n = completed + active", Do: lockAndCount,
}, {
	Name: "get", Line: "    return n + workQueue.size()", Shows: "{0}",
	Do: func(t *thread, _ *censusFrame) next { return t.Invoke(selSize, poolOf(t).queue) },
	Then: func(t *thread, f *censusFrame, queued word) next {
		unlockMain(t, f)
		count := f.completed + f.active + int64(int32(queued))
		t.Note("number", count)
		return t.Return(word(count))
	},
	Catch: func(t *thread, f *censusFrame, thrown ref) next {
		unlockMain(t, f)
		return t.Throw(thrown)
	},
}}...)

var toString = sim.Define("ThreadPoolExecutor.toString()", "toString()", []sim.Act[censusFrame]{{
	Name: "census", Line: underMainLock + "size, active, completed = count(workers)", Do: takeCensus,
}, {
	Name: "describe", Line: "return format(ctl.get(), workQueue.size(), ...)",
	Do: func(t *thread, f *censusFrame) next {
		f.c = poolOf(t).ctl
		return t.Invoke(selSize, poolOf(t).queue)
	},
	Then: func(t *thread, f *censusFrame, queued word) next {
		w, state := t.World, "Shutting down"
		if name := f.c.State().String(); f.c.State() == Running || f.c.State() == Terminated {
			state = name[:1] + strings.ToLower(name[1:])
		}
		text := fmt.Sprintf("%s@%x[%s, pool size = %d, active threads = %d, queued tasks = %d, completed tasks = %d]",
			w.TypeOf(f.pool).Name, w.Identity(f.pool), state, f.size, f.active, int32(queued), f.completed)
		return t.Return(word(w.Code.Host.NewText(w, text)))
	},
}}...)
