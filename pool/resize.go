package pool

import "poolscope/pool/sim"

var setters = []*sim.Proc{
	setCorePoolSize, setMaximumPoolSize, allowCoreThreadTimeOut, setKeepAliveTime,
	setObject("setThreadFactory(ThreadFactory)", "threadFactory", func(p *executor) *ref { return &p.factory }),
	setObject("setRejectedExecutionHandler(RejectedExecutionHandler)", "handler", func(p *executor) *ref { return &p.handler }),
}

type resizeFrame struct {
	pool   ref
	value  int64
	unit   ref
	toMake int32
}

// wakeIdle makes idle workers look at the new setting. It does not end them: getTask decides that.
var wakeIdle = sim.Act[resizeFrame]{
	Name: "wake-idle", Line: "    interruptIdleWorkers()",
	Do: callOnPool[resizeFrame](interruptIdleWorkers), Then: returning[resizeFrame],
}

func tooMany(name string, otherwise func(*thread, *resizeFrame) next) sim.Act[resizeFrame] {
	return sim.Act[resizeFrame]{
		Name: "too-many", Line: "if (workerCountOf(ctl.get()) > " + name + ")", Shows: "{0} > {1}: {outcome}",
		Do: func(t *thread, f *resizeFrame) next {
			if count, size := int64(poolOf(t).ctl.Count()), int64(int32(f.value)); !test(t, count > size, count, size) {
				return otherwise(t, f)
			}
			return proceed
		},
	}
}

var setCorePoolSize = sim.Define("ThreadPoolExecutor.setCorePoolSize(int)", "setCorePoolSize(size)", []sim.Act[resizeFrame]{{
	Name: "validate", Line: "if (size < 0 || size > maximumPoolSize) throw", Line8: "if (size < 0) throw",
	Do: func(t *thread, f *resizeFrame) next {
		size := int32(f.value)
		failure, _ := enforce(t, legal(size >= 0, coreNotNegative),
			legal(size <= poolOf(t).max || t.World.Code.JDK == 8, "corePoolSize must be less than or equal to maximumPoolSize"))
		return failure
	},
}, {
	Name: "write", Line: "delta = size - corePoolSize\ncorePoolSize = size", Shows: "{0} → {1}",
	Do: func(t *thread, f *resizeFrame) next {
		p, size := poolOf(t), int32(f.value)
		t.Note("", int64(p.core), int64(size))
		f.toMake, p.core = size-p.core, size
		return proceed
	},
}, tooMany("size", func(t *thread, f *resizeFrame) next {
	if f.toMake > 0 {
		return "backlog"
	}
	return t.Return(0)
}), wakeIdle, {
	Name: "backlog", Line: "else if (delta > 0)\n    k = min(delta, workQueue.size())", Shows: "k = {0}",
	Do: func(t *thread, _ *resizeFrame) next { return t.Invoke(selSize, poolOf(t).queue) },
	Then: func(t *thread, f *resizeFrame, queued word) next {
		f.toMake = min(f.toMake, int32(queued))
		if t.Note("counted", int64(f.toMake)); f.toMake <= 0 {
			return t.Return(0)
		}
		return proceed
	},
}, {
	Name: "add-ahead", Line: "    while (k-- > 0 && addWorker(null, true))",
	Do: func(t *thread, f *resizeFrame) next { return callAddWorker(t, f.pool, 0, 0, prestarting) },
	Then: func(t *thread, f *resizeFrame, result word) next {
		if f.toMake--; addResult(result) != added {
			return t.Return(0)
		}
		return proceed
	},
}, {
	Name: "emptied", Line: "        if (workQueue.isEmpty()) break", Shows: showsTest,
	Do: func(t *thread, _ *resizeFrame) next { return t.Invoke(selIsEmpty, poolOf(t).queue) },
	Then: func(t *thread, f *resizeFrame, empty word) next {
		if !test(t, empty != 0) && f.toMake > 0 {
			return "add-ahead"
		}
		return proceed
	},
}}...)

var setMaximumPoolSize = sim.Define("ThreadPoolExecutor.setMaximumPoolSize(int)", "setMaximumPoolSize(size)", []sim.Act[resizeFrame]{{
	Name: "validate", Line: "if (size <= 0 || size < corePoolSize) throw",
	Do: func(t *thread, f *resizeFrame) next {
		failure, _ := enforce(t, legal(int32(f.value) > 0, maxPositive), legal(int32(f.value) >= poolOf(t).core, maxAtLeastCore))
		return failure
	},
}, {
	Name: "write", Line: "maximumPoolSize = size", Shows: "{0} → {1}",
	Do: func(t *thread, f *resizeFrame) next {
		p := poolOf(t)
		t.Note("", int64(p.max), int64(int32(f.value)))
		p.max = int32(f.value)
		return proceed
	},
}, tooMany("size", func(t *thread, _ *resizeFrame) next { return t.Return(0) }), wakeIdle}...)

var allowCoreThreadTimeOut = sim.Define("ThreadPoolExecutor.allowCoreThreadTimeOut(boolean)", "allowCoreThreadTimeOut(value)", sim.Act[resizeFrame]{
	Name: "write", Shows: showsTest,
	Line: "if (value && keepAliveTime <= 0) throw\nallowCoreThreadTimeOut = value\nif (value && !oldValue)",
	Do: func(t *thread, f *resizeFrame) next {
		p, allow := poolOf(t), f.value != 0
		if failure, ok := enforce(t, legal(!allow || p.keepAlive > 0, coreNeedsKeepAlive)); !ok {
			return failure
		}
		was := p.coreTimesOut
		if p.coreTimesOut = test(t, allow); was || !allow {
			return t.Return(0)
		}
		return proceed
	},
}, wakeIdle)

var setKeepAliveTime = sim.Define("ThreadPoolExecutor.setKeepAliveTime(long,TimeUnit)", "setKeepAliveTime(time)", sim.Act[resizeFrame]{
	Name: "write", Shows: "{0:time}",
	Line: "if (time < 0) throw\nif (time == 0 && allowCoreThreadTimeOut) throw\nkeepAliveTime = time\nif (time < oldTime)",
	Do: func(t *thread, f *resizeFrame) next {
		if failure, ok := enforce(t, legal(f.value >= 0, "time must be non-negative"),
			legal(f.value > 0 || !poolOf(t).coreTimesOut, coreNeedsKeepAlive), present(f.unit, "unit")); !ok {
			return failure
		}
		was, now := poolOf(t).keepAlive, t.World.Code.Host.Duration(t.World, f.value, f.unit)
		t.Note("", int64(now))
		if poolOf(t).keepAlive = now; now >= was {
			return t.Return(0)
		}
		return proceed
	},
}, wakeIdle)

type setObjectFrame struct {
	_      poolFrame
	object ref
}

func setObject(signature, name string, field func(*executor) *ref) *sim.Proc {
	return sim.Define("ThreadPoolExecutor."+signature, signature, sim.Act[setObjectFrame]{
		Name: "set", Line: "this." + name + " = " + name,
		Do: func(t *thread, f *setObjectFrame) next {
			failure, ok := enforce(t, present(f.object, name))
			if ok {
				*field(poolOf(t)) = f.object
			}
			return failure
		},
	})
}
