package script

import (
	"cmp"
	"time"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// Task is a Runnable and a Callable. It remembers the Future of its latest [Pool.Submit] or [Pool.Schedule].
type Task struct{ Object }

type taskRecord struct {
	name, future sim.Ref
	rank         int64
}

var taskType = sim.DefineType[taskRecord]("script.Task")

func init() {
	taskType.Bind(
		method("Task.call()", func(t *sim.Thread, c *call) sim.Next { return t.Invoke(sim.Run, c.receiver) }),
		method("Task.toString()", func(t *sim.Thread, c *call) sim.Next {
			return t.Return(sim.Word(sim.At[taskRecord](t.World, c.receiver).name))
		}),
	)
}

var describeFuture = method("Future.toString()", func(t *sim.Thread, c *call) sim.Next {
	return t.Return(sim.Word(t.World.Code.Host.NewText(t.World, nameOf(t.World, c.receiver))))
})

// Task declares a task.
func (s *Script) Task(name string, body ...Op) Task { return s.RankedTask(name, 0, body...) }

// RankedTask declares a task that a PriorityBlockingQueue gives out before those of higher rank.
func (s *Script) RankedTask(name string, rank int, body ...Op) Task {
	w := s.World
	record := taskRecord{name: s.host.NewText(w, name), rank: int64(rank)}
	task := w.New(s.extend(taskType, s.compile("run()", body, end)))
	*sim.At[taskRecord](w, task) = record
	return Task{s.pin(task)}
}

func (task Task) record(w *sim.World) *taskRecord { return sim.At[taskRecord](w, task.Ref(w)) }

// Future is the task's latest Future. A call on it throws NullPointerException while there is none.
func (task Task) Future() Object {
	return Object{func(w *sim.World) sim.Ref { return task.record(w).future }, pool.FutureType}
}

// Get waits for the task's Future.
func (task Task) Get() Op { return task.Future().Call("get()") }

// GetWithin is Get with a time limit.
func (task Task) GetWithin(limit time.Duration) Op {
	return task.Future().Call("get(long,TimeUnit)", limit)
}

// Cancel cancels the task's Future.
func (task Task) Cancel(mayInterrupt bool) Op {
	return task.Future().Ask("cancel(boolean)", mayInterrupt)
}

// nameOf returns the name of a task, or of the task inside a Future that is not done.
func nameOf(w *sim.World, object sim.Ref) string {
	if future, ok := pool.FutureOf(w, object); ok {
		object = future.Callable
	}
	if object == 0 {
		return "Future"
	}
	return string(w.Bytes(sim.At[taskRecord](w, object).name))
}

// The methods that make a queue order tasks by rank. As in Java, a Future has no order.
var (
	admitTask = method("Queue.admit(Object)", func(t *sim.Thread, c *call) sim.Next {
		if !t.World.Is(c.first, taskType) {
			return t.Fail("java.lang.ClassCastException", "")
		}
		return sim.Proceed
	})
	orderTasks = method("Queue.order(Object,Object)", func(t *sim.Thread, c *call) sim.Next {
		a, b := sim.At[taskRecord](t.World, c.first), sim.At[taskRecord](t.World, c.second)
		return t.Return(sim.Word(cmp.Compare(a.rank, b.rank)))
	})
)
