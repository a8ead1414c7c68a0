package lib

import (
	"time"

	"poolscope/internal/java/vm"
	"poolscope/pool"
	"poolscope/pool/sim"
)

// ofFuture makes a native method of FutureTask from a function of its reading.
func ofFuture(read func(pool.Future) sim.Word) vm.Native {
	return func(c *vm.Call) sim.Word {
		future, _ := pool.FutureOf(c.World, c.Ref(0))
		return read(future)
	}
}

func init() {
	for _, base := range []*sim.Type{
		pool.ExecutorType, pool.ScheduledExecutorType, pool.WorkerType, pool.FutureType, pool.ScheduledTaskType,
		pool.AbortPolicy, pool.CallerRunsPolicy, pool.DiscardPolicy, pool.DiscardOldestPolicy,
	} {
		bindBase(base.Name, base)
	}
	bindingOf(pool.ExecutorType.Name).Procs["stop()"] = pool.ExecutorType.Methods["shutdownNow()"]

	bind(pool.FutureType.Name, natives{
		"init(Callable)": func(c *vm.Call) sim.Word { pool.InitFuture(c.World, c.Ref(0), c.Ref(1)); return 0 },
		"progress()":     ofFuture(func(f pool.Future) sim.Word { return sim.Word(f.State) }),
		"outcome()":      ofFuture(func(f pool.Future) sim.Word { return sim.Word(f.Outcome) }),
		"callable()":     ofFuture(func(f pool.Future) sim.Word { return sim.Word(f.Callable) }),
	})
	bind(pool.ScheduledTaskType.Name, natives{
		"isPeriodic()": ofFuture(func(f pool.Future) sim.Word { return sim.Bool(f.Period != 0) }),
		"schedule(ThreadPoolExecutor,Callable,long,long)": func(c *vm.Call) sim.Word {
			pool.InitScheduledTask(c.World, c.Ref(0), c.Ref(1), c.Ref(2), time.Duration(c.Long(3)), time.Duration(c.Long(4)))
			return 0
		},
	})

	const queue, timeUnit = "java.util.concurrent.NativeQueue", "java.util.concurrent.TimeUnit"
	bindBase(queue, pool.QueueType)
	bind(queue, natives{"init(int,int,boolean)": func(c *vm.Call) sim.Word {
		pool.InitQueue(c.World, c.Ref(0), pool.QueueConfig{Kind: pool.QueueKind(c.Int(1)), Capacity: c.Int(2), Fair: c.Bool(3)})
		return 0
	}})
	bindingOf(timeUnit).LazyConstants = true
	bind(timeUnit, natives{"toNanos(long)": func(c *vm.Call) sim.Word {
		return sim.Word(c.Machine.Duration(c.World, c.Long(1), c.Ref(0)))
	}})
}
