package pool

import (
	"time"

	"poolscope/pool/sim"
)

// FutureState is FutureTask's state field.
type FutureState int32

// Every state but FutureNew counts as done, and those from FutureCancelled on as cancelled.
const (
	FutureNew FutureState = iota
	FutureCompleting
	FutureNormal
	FutureExceptional
	FutureCancelled
	FutureInterrupting
	FutureInterrupted
)

type future struct {
	state                     FutureState
	callable, outcome, runner ref
	getters                   sim.WaitList
	label                     sim.Label

	// The rest is for a scheduled task. A negative period is a fixed delay.
	pool     ref
	due      sim.Instant
	period   time.Duration
	sequence int64
	dequeued bool
}

// FutureType is FutureTask.
var FutureType = sim.DefineType[future]("java.util.concurrent.FutureTask")

var (
	selCancel       = sim.Select("cancel(boolean)")
	selSet          = sim.Select("set(Object)")
	selSetException = sim.Select("setException(Throwable)")
	selDone         = sim.Select("done()")
)

func init() {
	for _, futureType := range []*sim.Type{FutureType, ScheduledTaskType} {
		futureType.Bind(futureRun, runAndReset, set, setException, cancel, get, getTimed, isDone, isCancelled, doneHook)
	}
	ScheduledTaskType.Bind(scheduledTaskMethods...)
}

// InitFuture sets up a fresh [FutureType] object around an object that has a method call().
func InitFuture(w *sim.World, object, callable sim.Ref) {
	sim.At[future](w, object).callable = callable
}

// Future is a reading of a FutureTask.
type Future struct {
	State FutureState
	// Callable is null once the task is done, and Outcome is then its result or exception.
	Callable, Outcome sim.Ref
	// Due and Period belong to a scheduled task.
	Due    sim.Instant
	Period time.Duration
}

// FutureOf reads an object if it is a FutureTask.
func FutureOf(w *sim.World, object sim.Ref) (Future, bool) {
	if !w.Is(object, FutureType) && !w.Is(object, ScheduledTaskType) {
		return Future{}, false
	}
	f := sim.At[future](w, object)
	return Future{f.state, f.callable, f.outcome, f.due, f.period}, true
}

func futureAt(t *thread, object ref) *future { return sim.At[future](t.World, object) }

// futureFrame begins the frame of every method of a future.
type futureFrame struct{ future ref }

func futureOf(t *thread) *future { return futureAt(t, sim.Locals[futureFrame](t).future) }

// noteFuture notes the second outcome, with the task's label, if the future itself was given to a pool.
func noteFuture(t *thread, anonymous, labelled string) {
	label := futureOf(t).label
	choose(t, label == 0, anonymous, labelled, int64(label))
}

var (
	isDone      = futureTest("isDone()", "state != NEW", func(s FutureState) bool { return s != FutureNew })
	isCancelled = futureTest("isCancelled()", "state >= CANCELLED", func(s FutureState) bool { return s >= FutureCancelled })
	doneHook    = emptyHook("FutureTask.done()")
)

func futureTest(signature, expression string, holds func(FutureState) bool) *sim.Proc {
	return sim.DefineInline("FutureTask."+signature, sim.Act[futureFrame]{
		Name: "get", Line: "return " + expression,
		Do: func(t *thread, _ *futureFrame) next { return t.Return(sim.Bool(test(t, holds(futureOf(t).state)))) },
	})
}

// WaitingForFuture is the wait inside get. Its holder is the thread that runs the task, if one does.
var WaitingForFuture = &sim.Reason{Name: "future", Interruptible: true, Holder: func(w *sim.World, on ref) sim.ThreadID {
	if runner := sim.At[future](w, on).runner; runner != 0 {
		return w.ThreadOf(runner).ID
	}
	return 0
}}

// yieldingToFuture stands for the JDK's short yield loops around a state that is about to change.
var yieldingToFuture = &sim.Reason{Name: "settling", Busy: true}

type getFrame struct {
	future ref
	timeout
}

var (
	get      = defineGet("get()", withoutLimit)
	getTimed = defineGet("get(long,TimeUnit)", untilDeadline)
)

func defineGet(signature string, p patience) *sim.Proc {
	return sim.Define("FutureTask."+signature, "FutureTask.get()", sim.Act[getFrame]{
		Name: "await",
		Line: "while (state <= COMPLETING) park()\nif (state == NORMAL) return outcome\nif (isCancelled()) throw new CancellationException()\nthrow new ExecutionException(outcome)",
		Do: func(t *thread, f *getFrame) next {
			if t.Woken == sim.NotWoken {
				if failure, ok := f.start(t, p); !ok {
					return failure
				}
			}
			switch task := futureOf(t); {
			// Once JDK 8 has had to wait, it looks at the flag before the state.
			case t.Interrupted && t.World.Code.JDK == 8 && (t.Woken != sim.NotWoken || task.state == FutureCompleting):
				return t.FailInterrupted("")
			case task.state == FutureNormal:
				t.Note("result")
				return t.Return(word(task.outcome))
			case task.state == FutureExceptional:
				t.Note("exception")
				return t.Throw(wrap(t, "java.util.concurrent.ExecutionException", task.outcome))
			case task.state >= FutureCancelled:
				t.Note("cancelled")
				return t.Fail("java.util.concurrent.CancellationException", "")
			case task.state == FutureCompleting:
				t.Note("settling")
				return t.WaitFirst(yieldingToFuture, f.future, &task.getters, sim.Forever)
			case t.Interrupted:
				return t.FailInterrupted("")
			case t.World.Now >= f.deadline:
				noteFuture(t, "timed-out", "task-timed-out")
				return t.Fail("java.util.concurrent.TimeoutException", "")
			default:
				noteFuture(t, "waits", "waits-for-task")
				return t.WaitFirst(WaitingForFuture, f.future, &task.getters, f.deadline)
			}
		},
	})
}
