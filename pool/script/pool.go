package script

import (
	"strings"
	"time"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// Pool is a handle to a pool. [Object.Call] reaches the methods that have no operation here.
type Pool struct {
	Object
	Queue  Object
	script *Script
}

// Read looks at the pool in a world.
func (p Pool) Read(w *sim.World) pool.Executor {
	reading, _ := pool.ExecutorOf(w, p.Ref(w))
	return reading
}

// Execute hands a task to a pool that is not a scheduled one.
func (p Pool) Execute(task Task) Op { return p.Call("execute(Runnable)", task) }

// Submit wraps a task in a new Future and executes that.
func (p Pool) Submit(task Task) Op {
	return withFuture("submit", task, p.script.futureType, p.Call("execute(Runnable)", task.Future()), func(w *sim.World, future sim.Ref) {
		pool.InitFuture(w, future, task.Ref(w))
	})
}

// Schedule gives a task to a scheduled pool. A period above zero is a fixed rate, one below zero a fixed delay, and zero a single run.
func (p Pool) Schedule(task Task, delay, period time.Duration) Op {
	enqueue := p.Call("delayedExecute(RunnableScheduledFuture)", task.Future())
	return withFuture("schedule", task, p.script.scheduledTaskType, enqueue, func(w *sim.World, future sim.Ref) {
		pool.InitScheduledTask(w, future, p.Ref(w), task.Ref(w), delay, period)
	})
}

func withFuture(name string, task Task, class *sim.Type, then Op, initialise func(*sim.World, sim.Ref)) Op {
	return Op{name: name, do: func(t *sim.Thread) sim.Next {
		future := t.World.New(class)
		initialise(t.World, future)
		task.record(t.World).future = future
		return then.do(t)
	}}
}

// Shutdown stops the pool accepting tasks.
func (p Pool) Shutdown() Op { return p.Call("shutdown()") }

// ShutdownNow also interrupts the workers and empties the queue. [Show] prints the tasks that come back.
func (p Pool) ShutdownNow() Op {
	op := p.Call("shutdownNow()")
	op.format = func(w *sim.World, tasks sim.Word) string {
		var names []string
		for _, task := range w.Words(sim.Ref(tasks)) {
			names = append(names, nameOf(w, sim.Ref(task)))
		}
		return "[" + strings.Join(names, ", ") + "]"
	}
	return op
}

// Await is awaitTermination.
func (p Pool) Await(limit time.Duration) Op { return p.Ask("awaitTermination(long,TimeUnit)", limit) }

// SetCore is setCorePoolSize.
func (p Pool) SetCore(size int) Op { return p.Call("setCorePoolSize(int)", size) }

// SetMax is setMaximumPoolSize.
func (p Pool) SetMax(size int) Op { return p.Call("setMaximumPoolSize(int)", size) }

// Prestart is prestartAllCoreThreads.
func (p Pool) Prestart() Op { return p.Call("prestartAllCoreThreads()") }

// Size is getPoolSize.
func (p Pool) Size() Op { return p.Call("getPoolSize()") }
