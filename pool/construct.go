package pool

import "poolscope/pool/sim"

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

type initFrame struct {
	pool                          ref
	core, max, keepAlive          int64
	unit, queue, factory, handler ref
}

var initExecutor = sim.Define("ThreadPoolExecutor.init(int,int,long,TimeUnit,BlockingQueue,ThreadFactory,RejectedExecutionHandler)",
	"ThreadPoolExecutor(core, max, keepAlive, unit, queue, factory, handler)", sim.Act[initFrame]{
		Name: "construct", Line: "ctl = RUNNING, 0\ncheck and keep the seven parameters",
		Do: func(t *thread, f *initFrame) next {
			w, core, max := t.World, int32(f.core), int32(f.max)
			if failure, ok := enforce(t,
				legal(core >= 0, coreNotNegative), legal(max > 0, maxPositive), legal(max >= core, maxAtLeastCore),
				legal(f.keepAlive >= 0, "keepAliveTime must be non-negative"),
				present(f.unit, "unit"), present(f.queue, "workQueue"), present(f.factory, "threadFactory"), present(f.handler, "handler"),
			); !ok {
				return failure
			}
			root := w.Pin(f.pool)
			keepAlive := w.Code.Host.Duration(w, f.keepAlive, f.unit)
			*poolOf(t) = executor{
				ctl: ctlOf(Running, 0), core: core, max: max, keepAlive: keepAlive,
				queue: f.queue, factory: f.factory, handler: f.handler, root: root,
			}
			if w.Is(f.queue, QueueType) {
				q := sim.At[queueRecord](w, f.queue)
				q.holdsTasks, q.pool = true, root
			}
			t.Note("", int64(core), int64(max))
			return proceed
		},
	})
