package pool

import (
	"errors"
	"time"

	"poolscope/pool/sim"
)

// rule is one check of an argument, with the message that JDK 25 gives when it is broken.
type rule struct {
	broken         bool
	class, message string
}

func legal(holds bool, message string) rule {
	return rule{!holds, "java.lang.IllegalArgumentException", message}
}

func present(argument ref, name string) rule {
	return rule{argument == 0, "java.lang.NullPointerException", name}
}

// enforce throws for the first broken rule. Before JDK 25 the exception has no message.
func enforce(t *thread, rules ...rule) (next, bool) {
	for _, r := range rules {
		if r.broken {
			if t.World.Code.JDK < 25 && r.message != coreNeedsKeepAlive {
				r.message = ""
			}
			t.Note("illegal")
			return t.Fail(r.class, r.message), false
		}
	}
	return proceed, true
}

const (
	coreNotNegative    = "corePoolSize must be non-negative"
	maxPositive        = "maximumPoolSize must be positive"
	maxAtLeastCore     = "maximumPoolSize must be greater than or equal to corePoolSize"
	coreNeedsKeepAlive = "Core threads must have nonzero keep alive times"
)

// Config is the arguments of a pool's constructor.
type Config struct {
	Core, Max               int
	KeepAlive               time.Duration
	Queue, Factory, Handler sim.Ref
}

func (c Config) rules(unit rule) []rule {
	return []rule{
		legal(c.Core >= 0, coreNotNegative), legal(c.Max > 0, maxPositive), legal(c.Max >= c.Core, maxAtLeastCore),
		legal(c.KeepAlive >= 0, "keepAliveTime must be non-negative"),
		unit, present(c.Queue, "workQueue"), present(c.Factory, "threadFactory"), present(c.Handler, "handler"),
	}
}

// InitExecutor sets up a fresh [ExecutorType] or [ScheduledExecutorType] object without a thread to call its method init.
func InitExecutor(w *sim.World, object sim.Ref, config Config) (sim.Root, error) {
	for _, r := range config.rules(rule{}) {
		if r.broken {
			return 0, errors.New(r.class + ": " + r.message)
		}
	}
	return config.apply(w, object), nil
}

// MaxPools is how many pools a world may make. Onlookers can ask for any of them, so none is ever collected.
const MaxPools = 50_000

func (c Config) apply(w *sim.World, object ref) sim.Root {
	root := w.Pin(object)
	if root >= MaxPools {
		w.Halted = &sim.Halt{Reason: "pools", Value: MaxPools}
	}
	*sim.At[executor](w, object) = executor{
		ctl: ctlOf(Running, 0), core: int32(c.Core), max: int32(c.Max), keepAlive: c.KeepAlive,
		queue: c.Queue, factory: c.Factory, handler: c.Handler, root: root,
	}
	if w.Is(c.Queue, QueueType) {
		q := sim.At[queueRecord](w, c.Queue)
		q.holdsTasks, q.pool = true, root
	}
	return root
}

type initFrame struct {
	pool                          ref
	core, max, keepAlive          int64
	unit, queue, factory, handler ref
}

var initExecutor = sim.Define("ThreadPoolExecutor.init(int,int,long,TimeUnit,BlockingQueue,ThreadFactory,RejectedExecutionHandler)",
	"new ThreadPoolExecutor(core, max, ...)", sim.Act[initFrame]{
		Name: "construct", Line: "validate(parameters)\nctl = ctlOf(RUNNING, 0)",
		Do: func(t *thread, f *initFrame) next {
			w := t.World
			config := Config{int(int32(f.core)), int(int32(f.max)), time.Duration(f.keepAlive), f.queue, f.factory, f.handler}
			if failure, ok := enforce(t, config.rules(present(f.unit, "unit"))...); !ok {
				return failure
			}
			config.KeepAlive = w.Code.Host.Duration(w, f.keepAlive, f.unit)
			config.apply(w, f.pool)
			t.Note("", int64(config.Core), int64(config.Max))
			return proceed
		},
	})
