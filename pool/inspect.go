package pool

import (
	"iter"
	"time"

	"poolscope/pool/sim"
)

// Executor is a reading of a pool. It is valid until the world takes another step.
type Executor struct {
	// Root names the pool in every later copy of its world.
	Root             sim.Root
	Object           sim.Ref
	Ctl              Ctl
	Core, Max        int
	KeepAlive        time.Duration
	CoreTimesOut     bool
	Size, Largest    int
	MainLock         sim.Lock
	Factory, Handler sim.Ref
	Queue            Queue

	w *sim.World
}

// Executors returns every pool that the world has made, oldest first.
func Executors(w *sim.World) []Executor {
	var pools []Executor
	for _, object := range w.Roots {
		if p, ok := ExecutorOf(w, object); ok {
			pools = append(pools, p)
		}
	}
	return pools
}

func isExecutor(w *sim.World, object ref) bool {
	return w.Is(object, ExecutorType) || w.Is(object, ScheduledExecutorType)
}

// ExecutorOf reads an object if it is a pool whose constructor has run.
func ExecutorOf(w *sim.World, object sim.Ref) (Executor, bool) {
	if !isExecutor(w, object) || sim.At[executor](w, object).queue == 0 {
		return Executor{}, false
	}
	p := sim.At[executor](w, object)
	return Executor{
		Root: p.root, Object: object, Ctl: p.ctl, Core: int(p.core), Max: int(p.max),
		KeepAlive: p.keepAlive, CoreTimesOut: p.coreTimesOut, Size: int(p.size), Largest: int(p.largest),
		MainLock: p.mainLock, Factory: p.factory, Handler: p.handler, Queue: readQueue(w, p.queue), w: w,
	}, true
}

// Within returns the pool whose method a thread is in, the innermost if there are several.
func Within(t *sim.Thread) (sim.Root, bool) {
	for frame := range t.Frames {
		if owner := t.ProcAt(frame).Owner; t.ActionAt(frame) != nil && (owner == "ThreadPoolExecutor" || owner == "ScheduledThreadPoolExecutor") {
			p := sim.At[executor](t.World, sim.LocalsAt[poolFrame](t, frame).pool)
			return p.root, p.queue != 0
		}
	}
	return 0, false
}

// Worker is a reading of one member of the workers set.
type Worker struct {
	Thread *sim.Thread
	// Task is the label of the task in its hands, or 0. Running says that the task has begun.
	Task       sim.Label
	Running    bool
	Leaving    bool
	Lock       WorkerLock
	LockHolder sim.ThreadID
	Completed  int64
}

// Workers yields the workers set, oldest first.
func (e Executor) Workers() iter.Seq[Worker] {
	return func(yield func(Worker) bool) {
		for at := sim.At[executor](e.w, e.Object).firstWorker; at != 0; at = sim.At[worker](e.w, at).next {
			w := sim.At[worker](e.w, at)
			reading := Worker{e.w.ThreadOf(w.thread), w.label, w.running, w.leaving != staying, w.lock, w.lockHolder, w.completed}
			if t := reading.Thread; w.label == 0 && t.Woken == sim.BySignal && t.ProcAt(t.Top).Owner == "BlockingQueue" && t.ActionAt(t.Top) != nil {
				reading.Task = sim.Locals[takeFrame](t).handed.label
			}
			if !yield(reading) {
				return
			}
		}
	}
}

// Queue is a reading of a queue.
type Queue struct {
	Object sim.Ref
	// Traits is nil for a queue that the host implements wholly itself, of which nothing more is known.
	Traits         *QueueTraits
	Size, Capacity int

	w *sim.World
}

func readQueue(w *sim.World, object ref) Queue {
	if !w.Is(object, QueueType) {
		return Queue{Object: object}
	}
	q := sim.At[queueRecord](w, object)
	return Queue{object, q.kind.Traits(), int(q.size), int(q.capacity), w}
}

// At returns the element at a position in storage order, with its label if it is a task. Position 0 is the head.
func (q Queue) At(position int) (sim.Ref, sim.Label) {
	e := sim.At[entry](q.w, ref(*sim.At[queueRecord](q.w, q.Object).slot(q.w, position)))
	return e.item, e.label
}
