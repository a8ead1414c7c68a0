package script

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// Config is the arguments of a pool's constructor, and what a subclass would override.
type Config struct {
	Core, Max int
	KeepAlive time.Duration
	// Queue is an unbounded ArrayBlockingQueue unless set. A DelayedWorkQueue makes a scheduled pool.
	Queue pool.QueueConfig
	// Policy is one of the four in package pool, and [pool.AbortPolicy] unless set.
	Policy *sim.Type

	// The bodies of the pool's three hooks.
	BeforeExecute, AfterExecute, Terminated []Op
	// Offer runs before the queue's own offer, and NewThread before the factory makes a thread. Either may [Refuse].
	Offer, NewThread []Op
}

// Array is an ArrayBlockingQueue.
func Array(capacity int) pool.QueueConfig {
	return pool.QueueConfig{Kind: pool.ArrayBlockingQueue, Capacity: capacity}
}

// Linked is an unbounded LinkedBlockingQueue.
func Linked() pool.QueueConfig { return pool.QueueConfig{Kind: pool.LinkedBlockingQueue} }

// Synchronous is a SynchronousQueue.
func Synchronous() pool.QueueConfig { return pool.QueueConfig{Kind: pool.SynchronousQueue} }

// Fixed is Executors.newFixedThreadPool.
func Fixed(threads int) Config { return Config{Core: threads, Max: threads, Queue: Linked()} }

// Single is the pool inside Executors.newSingleThreadExecutor.
func Single() Config { return Fixed(1) }

// Cached is Executors.newCachedThreadPool.
func Cached() Config { return Config{Max: math.MaxInt32, KeepAlive: time.Minute, Queue: Synchronous()} }

// Scheduled is Executors.newScheduledThreadPool, with the keep-alive of JDK 11 and later.
func Scheduled(core int) Config {
	return Config{Core: core, Max: math.MaxInt32, KeepAlive: 10 * time.Millisecond, Queue: pool.QueueConfig{Kind: pool.DelayedWorkQueue}}
}

// Pool makes a pool whose threads are named as the JDK names them. It panics if the constructor would throw.
func (s *Script) Pool(config Config) Pool {
	w, base := s.World, pool.ExecutorType
	if config.Queue.Kind == pool.DelayedWorkQueue {
		base = pool.ScheduledExecutorType
	}
	var hooks []*sim.Proc
	for _, hook := range []struct {
		signature string
		body      []Op
	}{
		{"beforeExecute(Thread,Runnable)", config.BeforeExecute},
		{"afterExecute(Runnable,Throwable)", config.AfterExecute},
		{"terminated()", config.Terminated},
	} {
		if hook.body != nil {
			hooks = append(hooks, s.compile(hook.signature, hook.body, end))
		}
	}
	if hooks != nil {
		base = s.extend(base, hooks...)
	}
	queue := s.Queue(config.Queue, config.Offer...)
	root, err := pool.InitExecutor(w, w.New(base), pool.Config{
		Core: config.Core, Max: config.Max, KeepAlive: config.KeepAlive, Queue: queue.Ref(w),
		Factory: s.newFactory(config.NewThread), Handler: w.New(cmp.Or(config.Policy, pool.AbortPolicy)),
	})
	if err != nil {
		panic("script: " + err.Error())
	}
	return Pool{Object: s.rooted(root), Queue: queue, script: s}
}

// Queue makes a queue, which needs no pool. The operations, if any, run before its own offer.
func (s *Script) Queue(config pool.QueueConfig, offer ...Op) Object {
	var overrides []*sim.Proc
	if config.Kind == pool.PriorityBlockingQueue {
		overrides = append(overrides, admitTask, orderTasks)
	}
	if offer != nil {
		const signature = "offer(Object)"
		overrides = append(overrides, s.compile(signature, offer, Op{name: "super.offer", returned: true, do: func(t *sim.Thread) sim.Next {
			c := *sim.Locals[call](t)
			return t.Call(pool.QueueType.Methods[signature], sim.Word(c.receiver), sim.Word(c.first))
		}}))
	}
	queue := s.World.New(s.extend(pool.QueueType, overrides...))
	pool.InitQueue(s.World, queue, config)
	return s.pin(queue)
}

type factoryRecord struct{ made int }

var factoryType = sim.DefineType[factoryRecord]("script.ThreadFactory")

func (s *Script) newFactory(body []Op) sim.Ref {
	s.pools++
	prefix := "pool-" + strconv.Itoa(s.pools) + "-thread-"
	newThread := s.compile("newThread(Runnable)", body, Op{name: "new Thread", do: func(t *sim.Thread) sim.Next {
		w, c := t.World, *sim.Locals[call](t)
		object := w.New(threadType)
		sim.At[threadRecord](w, object).target = c.first
		factory := sim.At[factoryRecord](w, c.receiver)
		factory.made++
		w.NewThread(object, prefix+strconv.Itoa(factory.made))
		return t.Return(sim.Word(object))
	}})
	newThread.Inline = body == nil
	return s.World.New(s.extend(factoryType, newThread))
}
