package pool_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"poolscope/pool"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

const ms = time.Millisecond

// lab is one pool and the operations that the facts share.
type lab struct {
	*script.Script
	p    script.Pool
	gate script.Gate
}

type ops = []script.Op

var settle = script.Sleep(ms)

// blocker prints its name and waits at the gate, and quick only prints it.
func (l lab) blocker(name string) script.Task {
	return l.Task(name, script.Print(name), script.Try(l.gate.Await()))
}

func (l lab) quick(name string) script.Task { return l.Task(name, script.Print(name)) }

func (l lab) each(names string, task func(string) script.Task, after ...script.Op) (all ops) {
	for _, name := range strings.Fields(names) {
		all = append(append(all, script.Try(l.p.Execute(task(name)))), after...)
	}
	return all
}

func (l lab) size() script.Op   { return script.Show(l.p.Size()) }
func (l lab) queued() script.Op { return script.Show(l.p.Queue.Call("size()")) }

func config(core, max int, queue pool.QueueConfig) script.Config {
	return script.Config{Core: core, Max: max, KeepAlive: 300 * ms, Queue: queue}
}

func with(c script.Config, change func(*script.Config)) script.Config {
	change(&c)
	return c
}

var shorten = strings.NewReplacer("main: ", "", "pool-1-thread-", "W", "getPoolSize = ", "pool ", "size = ", "queued ", "\n", "; ",
	"execute threw RejectedExecutionException", "rejected", "java.lang.RuntimeException: ", "")

// expect runs main on every JDK. It wants one output, or one for JDK 8 and one for the rest.
func expect(t *testing.T, c script.Config, main func(l lab) ops, want ...string) {
	t.Helper()
	for i, jdk := range jdks {
		s := script.New(jdk)
		s.World.Restless = true
		s.Thread("main", main(lab{s, s.Pool(c), s.Gate()})...)
		if diff := cmp.Diff(want[min(i, len(want)-1)]+"; ", shorten.Replace(s.Run(0))); diff != "" {
			t.Errorf("JDK %d: %s", jdk, diff)
		}
	}
}

func TestAnUnboundedQueueMakesMaximumMeaningless(t *testing.T) {
	for _, kind := range []pool.QueueKind{pool.LinkedBlockingQueue, pool.LinkedTransferQueue, pool.PriorityBlockingQueue} {
		expect(t, config(1, 4, pool.QueueConfig{Kind: kind}), func(l lab) ops {
			return append(l.each("A B C D E", l.blocker), settle, l.size(), l.queued())
		}, "W1: A; pool 1; queued 4")
	}
}

func TestAnOverflowTaskOvertakesAndRejectionStartsAtMaximum(t *testing.T) {
	expect(t, config(1, 2, script.Array(1)), func(l lab) ops {
		return append(l.each("A B C D", l.blocker, settle), l.size(), l.queued())
	}, "W1: A; W2: C; rejected; pool 2; queued 1")
}

func TestCoreIsANumberNotAKindOfThread(t *testing.T) {
	expect(t, config(1, 2, script.Synchronous()), func(l lab) ops {
		return ops{
			l.p.Execute(l.Task("A", script.Sleep(10*ms))), l.p.Execute(l.Task("B", script.Sleep(50*ms))), script.Sleep(time.Second),
			l.p.Execute(l.quick("C")), settle, l.p.Call("allowCoreThreadTimeOut(boolean)", true), script.Sleep(time.Second), l.size(),
		}
	}, "W2: C; pool 0")
}

func TestOnlyWorkersAboveCoreTimeOutAndOnlyAfterAWholeKeepAlive(t *testing.T) {
	expect(t, config(1, 3, script.Array(1)), func(l lab) ops {
		empty := func(name string) script.Task { return l.Task(name) }
		return append(l.each("A B C D", empty), script.Sleep(80*ms), l.size(), script.Sleep(time.Hour), l.size())
	}, "pool 3; pool 1")
}

func TestAPoolStartsEmptyAndGrowsToCoreEvenWithIdleWorkers(t *testing.T) {
	expect(t, script.Fixed(3), func(l lab) ops {
		return append(ops{l.size()}, l.each("A B C D", l.quick, settle, l.size())...)
	}, "pool 0; W1: A; pool 1; W2: B; pool 2; W3: C; pool 3; W1: D; pool 3")
}

func TestShutdownStillReplacesAWorkerWhileTasksAreQueued(t *testing.T) {
	expect(t, script.Single(), func(l lab) ops {
		return ops{l.p.Execute(l.Task("A", settle, script.Throw("boom"))), l.p.Execute(l.quick("B")), l.p.Shutdown()}
	}, `Exception in thread "W1" boom; W2: B`)
}

func TestACrashedWorkerIsReplacedEvenAboveCore(t *testing.T) {
	expect(t, script.Cached(), func(l lab) ops {
		return ops{l.p.Execute(l.Task("A", script.Throw("boom"))), settle, l.size()}
	}, `Exception in thread "W1" boom; pool 1`)
}

func TestAFailedStartLeavesTheTaskQueued(t *testing.T) {
	expect(t, with(script.Single(), func(c *script.Config) { c.NewThread = ops{script.Refuse()} }), func(l lab) ops {
		return append(l.each("A", l.quick), l.size(), l.queued())
	}, "pool 0; queued 1")
}

func TestShutdownNowReturnsQueuedTasksButAFirstTaskStillRuns(t *testing.T) {
	expect(t, script.Single(), func(l lab) ops {
		return append(l.each("A B C", l.blocker), script.Show(l.p.ShutdownNow()))
	}, "shutdownNow = [B, C]; W1: A; W1: await threw InterruptedException")
}

func TestDiscardOldestSendsTheNewTaskToTheTail(t *testing.T) {
	expect(t, with(config(1, 1, script.Array(2)), func(c *script.Config) { c.Policy = pool.DiscardOldestPolicy }), func(l lab) ops {
		return l.each("A B C D", l.quick)
	}, "W1: A; W1: C; W1: D")
}

func TestDiscardOldestOverflowsTheStackOnASynchronousQueue(t *testing.T) {
	s := script.New(25)
	p, task := s.Pool(script.Config{Max: 1, Queue: script.Synchronous(), Policy: pool.DiscardOldestPolicy}), s.Task("A", s.Gate().Await())
	s.Thread("main", p.Execute(task), script.Try(p.Execute(task)))
	if got := s.Run(0); got != "main: execute threw StackOverflowError\n" {
		t.Error(got)
	}
}

func TestCallerRunsLosesATaskAfterShutdown(t *testing.T) {
	expect(t, with(script.Single(), func(c *script.Config) { c.Policy = pool.CallerRunsPolicy }), func(l lab) ops {
		a := l.quick("A")
		return ops{l.p.Shutdown(), l.p.Submit(a), script.Try(a.GetWithin(time.Hour))}
	}, "get threw TimeoutException")
}

func TestLoweringCoreWaitsForKeepAliveAndLoweringMaximumDoesNot(t *testing.T) {
	expect(t, config(3, 3, script.Linked()), func(l lab) ops {
		return ops{l.p.Prestart(), settle, l.p.SetCore(1), script.Sleep(80 * ms), l.size(), l.p.SetMax(2), settle, l.size(), script.Sleep(450 * ms), l.size()}
	}, "pool 3; pool 2; pool 1")
}

func TestCoreAboveMaximumIsAcceptedOnlyByJDK8(t *testing.T) {
	expect(t, script.Single(), func(l lab) ops {
		return ops{script.Try(l.p.SetCore(3)), script.Show(l.p.Call("getCorePoolSize()"))}
	}, "getCorePoolSize = 3", "setCorePoolSize threw IllegalArgumentException; getCorePoolSize = 1")
}

func TestRaisingCoreStartsNoMoreWorkersThanAreQueued(t *testing.T) {
	expect(t, config(1, 9, script.Linked()), func(l lab) ops {
		return append(l.each("A B C", l.blocker), l.p.SetCore(6), settle, l.size())
	}, "W1: A; W2: B; W3: C; pool 3")
}

func TestAMaximumOfTwoToThe29ActsAsZeroFromJDK11(t *testing.T) {
	expect(t, config(0, 1<<29, script.Synchronous()), func(l lab) ops { return l.each("A", l.quick) }, "W1: A", "rejected")
}

func TestAfterExecuteHearsOfItsOwnExceptionFromJDK11(t *testing.T) {
	expect(t, with(script.Single(), func(c *script.Config) { c.AfterExecute = ops{script.Print("after"), script.Throw("boom")} }),
		func(l lab) ops { return l.each("A", l.quick) },
		`W1: A; W1: after; Exception in thread "W1" boom`, `W1: A; W1: after; W1: after; Exception in thread "W1" boom`)
}

func TestWhichIdleWorkerAQueueWakes(t *testing.T) {
	for queue, want := range map[pool.QueueConfig]string{
		script.Synchronous():                      "W3: A; W3: B; W3: C; W3: D",
		{Kind: pool.SynchronousQueue, Fair: true}: "W1: A; W2: B; W3: C; W1: D",
		script.Array(9):                           "W1: A; W2: B; W3: C; W1: D",
		{Kind: pool.LinkedTransferQueue}:          "W1: A; W2: B; W3: C; W1: D",
	} {
		expect(t, config(3, 3, queue), func(l lab) ops {
			return append(ops{l.p.Prestart(), settle}, l.each("A B C D", l.quick, settle)...)
		}, want)
	}
}

func TestABurstWakesAsManyIdleWorkersAsItHasTasks(t *testing.T) {
	for _, queue := range []pool.QueueConfig{script.Linked(), script.Array(9)} {
		expect(t, config(3, 3, queue), func(l lab) ops {
			return append(ops{l.p.Prestart(), settle}, append(l.each("A B C", l.blocker), settle)...)
		}, "W1: A; W2: B; W3: C")
	}
}

func TestPutWaitsForRoom(t *testing.T) {
	for _, kind := range []pool.QueueKind{pool.ArrayBlockingQueue, pool.LinkedBlockingQueue, pool.LinkedBlockingDeque} {
		s := script.New(25)
		q := s.Queue(pool.QueueConfig{Kind: kind, Capacity: 2})
		for _, name := range strings.Fields("A B C D E") {
			s.Thread(name, q.Call("put(Object)", s.Task(name)), script.Print(""))
		}
		s.Thread("|", settle, script.Print(""), q.Call("clear()"))
		if got := strings.ReplaceAll(s.Run(0), ": \n", ""); got != "AB|CD" {
			t.Errorf("%s: %s", kind.Traits().Name, got)
		}
	}
}

func TestAPriorityQueueBreaksTiesOutOfOrderAndRefusesFutures(t *testing.T) {
	expect(t, config(1, 1, pool.QueueConfig{Kind: pool.PriorityBlockingQueue}), func(l lab) ops {
		return slices.Concat(ops{l.p.Submit(l.Task("first")), script.Try(l.p.Submit(l.Task("second")))}, l.each("A B C D E", l.quick))
	}, "submit threw ClassCastException; W1: A; W1: E; W1: D; W1: C; W1: B")
}

func TestACancelledFutureKeepsItsSlotUntilPurged(t *testing.T) {
	expect(t, script.Single(), func(l lab) ops {
		b := l.quick("B")
		return append(l.each("A", l.blocker), l.p.Submit(b), b.Cancel(true), script.Show(l.p.Ask("remove(Runnable)", b)),
			l.queued(), l.p.Call("purge()"), l.queued())
	}, "remove = false; queued 1; queued 0; W1: A")
}

func TestAWorkerThatHasNotRunCountsAsActive(t *testing.T) {
	expect(t, script.Single(), func(l lab) ops {
		active := script.Show(l.p.Call("getActiveCount()"))
		return ops{l.p.Prestart(), active, settle, active}
	}, "getActiveCount = 1; getActiveCount = 0")
}

func TestAnOverrideMayBlockInsideOffer(t *testing.T) {
	s := script.New(25)
	s.World.Restless = true
	gate := s.Gate()
	p := s.Pool(script.Config{Max: 1, Queue: script.Linked(), Offer: ops{script.Print("offers"), gate.Await()}})
	s.Thread("X", script.Try(p.Execute(s.Task("A", script.Print("runs")))))
	s.Thread("Z", p.Shutdown(), script.Show(p.Await(time.Second)), gate.Open())
	want := "X: offers\nZ: awaitTermination = true\nX: execute threw RejectedExecutionException\n"
	if diff := cmp.Diff(want, s.Run(0)); diff != "" {
		t.Error(diff)
	}
}

func TestAScheduledPoolReturnsItsHeapInStorageOrder(t *testing.T) {
	expect(t, script.Scheduled(1), func(l lab) (all ops) {
		for i, name := range strings.Fields("50 40 30 20 10") {
			all = append(all, l.p.Schedule(l.quick(name), time.Duration(5-i)*time.Second, 0))
		}
		return append(all, script.Show(l.p.ShutdownNow()))
	}, "shutdownNow = [10, 20, 40, 50, 30]")
}

func TestFixedRateCountsFromTheDueTimeAndFixedDelayFromTheEnd(t *testing.T) {
	for period, want := range map[time.Duration]string{100 * ms: "0s; 100ms; 200ms", -100 * ms: "0s; 130ms; 260ms", 10 * ms: "0s; 30ms; 60ms"} {
		expect(t, script.Scheduled(2), func(l lab) ops {
			runs := 0
			tick := script.Do(func(t *sim.Thread) { runs++; t.Print(time.Duration(t.World.Now).String()+"\n", false) })
			third := func(*sim.Thread) bool { return runs == 3 }
			return ops{l.p.Schedule(l.Task("A", tick, script.If(third, script.Throw("silent")), script.Sleep(30*ms)), 0, period)}
		}, want)
	}
}

func TestTheLeaderHandsOverWhenItTakesATask(t *testing.T) {
	expect(t, script.Scheduled(2), func(l lab) ops {
		return ops{l.p.Schedule(l.blocker("A"), 10*ms, 0), l.p.Schedule(l.blocker("B"), 20*ms, 0)}
	}, "W1: A; W2: B")
}

func TestAPeriodicTaskRunningAtShutdownIsCancelledFromJDK11(t *testing.T) {
	expect(t, script.Scheduled(1), func(l lab) ops {
		a := l.Task("A", script.Sleep(10*ms))
		return ops{l.p.Schedule(a, 0, time.Second), settle, l.p.Shutdown(), script.Try(a.GetWithin(time.Hour))}
	}, "get threw TimeoutException", "get threw CancellationException")
}

func TestADueTaskSurvivesTheDelayedPolicyFromJDK11(t *testing.T) {
	expect(t, script.Scheduled(1), func(l lab) ops {
		return ops{
			l.p.Call("setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean)", false),
			l.p.Schedule(l.blocker("A"), 0, 0), l.p.Schedule(l.quick("B"), 0, 0), settle, l.p.Shutdown(), l.gate.Open(),
		}
	}, "W1: A", "W1: A; W1: B")
}

func TestGetOnJDK8PutsAnInterruptBeforeAResult(t *testing.T) {
	expect(t, script.Single(), func(l lab) ops {
		a := l.Task("A", script.Do(func(t *sim.Thread) { t.World.Thread(1).Interrupt() }))
		return ops{l.p.Submit(a), script.Try(a.Get()), script.Print("end")}
	}, "get threw InterruptedException; end", "end")
}

// The methods that throw for a thread that is already interrupted, although an element is there for the taking.
func TestWhichQueuesLookAtTheFlagFirst(t *testing.T) {
	for _, c := range []struct {
		kind pool.QueueKind
		jdk  int
		want string
	}{
		{pool.ArrayBlockingQueue, 8, "take poll"}, {pool.LinkedBlockingQueue, 25, "take poll"}, {pool.PriorityBlockingQueue, 17, "take poll"},
		{pool.LinkedBlockingDeque, 25, "poll"}, {pool.LinkedTransferQueue, 17, ""}, {pool.LinkedTransferQueue, 25, "take"},
	} {
		s := script.New(c.jdk)
		q, interrupt := s.Queue(pool.QueueConfig{Kind: c.kind}), script.Do((*sim.Thread).Interrupt)
		offer := q.Call("offer(Object)", s.Task("A"))
		s.Thread("main", offer, offer, interrupt, script.Try(q.Call("take()")), interrupt, script.Try(q.Call("poll(long,TimeUnit)", ms)))
		got := strings.NewReplacer("main: ", "", "threw InterruptedException\n", "").Replace(s.Run(0))
		if strings.TrimSpace(got) != c.want {
			t.Errorf("%s on JDK %d threw in %q, want %q", c.kind.Traits().Name, c.jdk, got, c.want)
		}
	}
}
