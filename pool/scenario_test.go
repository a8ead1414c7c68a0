package pool_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"poolscope/pool"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

// TestMain fixes the seed. Pass -rapid.seed=0 -rapid.checks=100000 to search further.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var jdks = []int{8, 11, 17, 25}

// scenario is a random pool, the threads that use it and a schedule. Each task is handed in at most once.
type scenario struct {
	JDK, Core, Max int
	KeepAlive      time.Duration
	Queue          pool.QueueConfig
	Policy, Trait  string
	Callers        [][]action
	Schedule       sim.Schedule
}

// action is one thing that a caller does. N picks the size, time, earlier task or method that it concerns.
type action struct {
	Verb, Body string
	N          int
}

var policies = map[string]*sim.Type{
	"abort": pool.AbortPolicy, "caller": pool.CallerRunsPolicy, "discard": pool.DiscardPolicy, "oldest": pool.DiscardOldestPolicy,
}

var queues = []pool.QueueConfig{
	script.Array(1), script.Linked(), script.Synchronous(), {Kind: pool.DelayedWorkQueue}, script.Array(2),
	{Kind: pool.SynchronousQueue, Fair: true}, {Kind: pool.LinkedBlockingQueue, Capacity: 1}, {Kind: pool.LinkedBlockingDeque, Capacity: 2},
	{Kind: pool.LinkedTransferQueue}, {Kind: pool.PriorityBlockingQueue},
}

// repertoire is what a kind of scenario may draw from. Repeats make an entry likelier.
type repertoire struct {
	verbs, bodies, traits []string
	callers               int
}

var (
	// A tidy program has one caller, a factory that works and tasks that end.
	tidy = repertoire{
		verbs:   strings.Fields("execute submit execute submit sleep cancel core max time-out keep-alive prestart purge remove"),
		bodies:  strings.Fields("quick slow throws"),
		traits:  strings.Fields("plain hooks before-throws after-throws"),
		callers: 1,
	}
	racy = repertoire{
		verbs:   slices.Concat(tidy.verbs, strings.Fields("execute submit periodic shutdown shutdown-now await get get-within interrupt ask")),
		bodies:  slices.Concat(tidy.bodies, strings.Fields("shuts-down interrupts-itself")),
		traits:  slices.Concat(tidy.traits, strings.Fields("plain plain slow-factory null-factory throwing-factory slow-offer eager terminated-throws")),
		callers: 3,
	}
	// A wild program also calls any method of the pool, its queue and its futures.
	wild = repertoire{slices.Concat(strings.Fields("pool-method queue-method queue-method future-method"), racy.verbs), racy.bodies, racy.traits, 3}
)

// pick is uniform, where rapid's own choices favour the first entries.
func pick[T any](t *rapid.T, label string, choices []T) T {
	return choices[(rapid.Uint64().Draw(t, label)*0x9e3779b97f4a7c15>>40)%uint64(len(choices))]
}

func (r repertoire) scenarios() *rapid.Generator[scenario] {
	actions := rapid.Custom(func(t *rapid.T) action {
		return action{pick(t, "verb", r.verbs), pick(t, "body", r.bodies), rapid.IntRange(0, 999).Draw(t, "n")}
	})
	return rapid.Custom(func(t *rapid.T) scenario {
		core := pick(t, "core", []int{1, 0, 2})
		return scenario{
			JDK: pick(t, "jdk", jdks), Core: core, Max: max(1, core+pick(t, "extra", []int{0, 1, 2})),
			KeepAlive: pick(t, "keepAlive", []time.Duration{time.Millisecond, 0, 3 * time.Millisecond}),
			Queue:     pick(t, "queue", queues), Policy: pick(t, "policy", slices.Sorted(maps.Keys(policies))), Trait: pick(t, "trait", r.traits),
			Callers:  rapid.SliceOfN(rapid.SliceOfN(actions, 2, 9), 1, r.callers).Draw(t, "callers"),
			Schedule: sim.Schedule(rapid.Uint16().Draw(t, "schedule")),
		}
	})
}

// stage is a scenario made ready to run. A task prints "ran" and its name as it begins.
type stage struct {
	*script.Script
	scenario
	pool     script.Pool
	tasks    []script.Task
	periodic map[string]bool
}

func (c scenario) build(last ...func(script.Pool) script.Op) *stage {
	s := &stage{Script: script.New(c.JDK), scenario: c, periodic: map[string]bool{}}
	s.pool = s.Pool(s.config())
	s.newTask(action{})
	for i, actions := range c.Callers {
		var body []script.Op
		for _, a := range actions {
			body = append(body, script.Try(s.op(a)))
		}
		for _, op := range last {
			body = append(body, op(s.pool))
		}
		s.Thread(fmt.Sprint("caller-", i+1), body...)
	}
	return s
}

func (s *stage) config() script.Config {
	config := script.Config{Core: s.Core, Max: s.Max, KeepAlive: s.KeepAlive, Queue: s.scenario.Queue, Policy: policies[s.Policy]}
	nap, boom := []script.Op{script.Sleep(time.Millisecond)}, []script.Op{script.Throw("hook")}
	secondThread := func(t *sim.Thread) bool { return len(t.World.Threads) == len(s.Callers)+s.Core%2 }
	switch s.Trait {
	case "hooks":
		config.BeforeExecute, config.AfterExecute, config.Terminated = nap, nap, nap
	case "before-throws":
		config.BeforeExecute = boom
	case "after-throws":
		config.AfterExecute = boom
	case "terminated-throws":
		config.Terminated = boom
	case "slow-factory":
		config.NewThread = nap
	case "null-factory":
		config.NewThread = []script.Op{script.If(secondThread, script.Refuse())}
	case "throwing-factory":
		config.NewThread = []script.Op{script.If(secondThread, script.Throw("factory"))}
	case "slow-offer":
		config.Offer = nap
	case "eager":
		config.Offer = []script.Op{script.If(func(t *sim.Thread) bool { return !s.scheduled() && s.pool.Read(t.World).Size < 3 }, script.Refuse())}
	}
	return config
}

func (s *stage) scheduled() bool { return s.scenario.Queue.Kind == pool.DelayedWorkQueue }

func (s *stage) newTask(a action) script.Task {
	name := fmt.Sprint("T", len(s.tasks))
	body := []script.Op{script.Print("ran " + name)}
	switch a.Body {
	case "slow":
		body = append(body, script.Sleep(2*time.Millisecond))
	case "throws":
		body = append(body, script.Throw(name))
	case "shuts-down":
		body = append(body, s.pool.Shutdown())
	case "interrupts-itself":
		body = append(body, script.Do((*sim.Thread).Interrupt))
	}
	s.periodic[name] = a.Verb == "periodic" && s.scheduled()
	s.tasks = append(s.tasks, s.RankedTask(name, a.N%3, body...))
	return s.tasks[len(s.tasks)-1]
}

func (s *stage) op(a action) script.Op {
	p, small := s.pool, a.N%4
	earlier, moment := s.tasks[len(s.tasks)-1-a.N%2%len(s.tasks)], time.Duration(small)*time.Millisecond
	switch a.Verb {
	case "execute", "submit", "periodic":
		return s.handIn(a, moment)
	case "pool-method":
		return s.anyMethod(p.Object, p.Ref(s.World), a)
	case "queue-method":
		return s.anyMethod(p.Queue, p.Queue.Ref(s.World), a)
	case "future-method":
		return pickOp(a.N, earlier.Future().Ask("isDone()"), earlier.Future().Ask("isCancelled()"), earlier.Future().Call("run()"))
	}
	return map[string]script.Op{
		"sleep": script.Sleep(moment), "cancel": earlier.Cancel(small > 1), "get": earlier.Get(), "get-within": earlier.GetWithin(moment),
		"core": p.SetCore(small), "max": p.SetMax(small), "prestart": pickOp(a.N, p.Prestart(), p.Ask("prestartCoreThread()")),
		"time-out": p.Call("allowCoreThreadTimeOut(boolean)", small > 0), "keep-alive": p.Call("setKeepAliveTime(long,TimeUnit)", moment),
		"purge": p.Call("purge()"), "remove": p.Ask("remove(Runnable)", earlier), "ask": pickOp(a.N, p.Size(), p.Call("getTaskCount()")),
		"shutdown": p.Shutdown(), "shutdown-now": p.ShutdownNow(), "await": p.Await([]time.Duration{0, moment, moment, 1 << 62}[small]),
		"interrupt": script.Do(func(t *sim.Thread) { t.World.Threads[a.N%len(t.World.Threads)].Interrupt() }),
	}[a.Verb]
}

func pickOp(n int, ops ...script.Op) script.Op { return ops[n%len(ops)] }

func (s *stage) handIn(a action, delay time.Duration) script.Op {
	switch task := s.newTask(a); {
	case s.scheduled() && a.Verb == "periodic":
		return s.pool.Schedule(task, delay, time.Duration(a.N%2*4-2)*time.Millisecond)
	case s.scheduled():
		return s.pool.Schedule(task, delay, 0)
	case a.Verb == "submit":
		return s.pool.Submit(task)
	default:
		return s.pool.Execute(task)
	}
}

// anyMethod calls a method whose arguments can be made up. An object is a new task or null.
func (s *stage) anyMethod(object script.Object, ref sim.Ref, a action) script.Op {
	signatures := slices.DeleteFunc(slices.Sorted(maps.Keys(s.World.TypeOf(ref).Base.Methods)), func(signature string) bool {
		return strings.HasPrefix(signature, "init(") || strings.HasPrefix(signature, "delayedExecute(")
	})
	signature := signatures[(a.N*31+len(s.tasks)*7+int(s.Schedule))%len(signatures)]
	_, parameters, _ := strings.Cut(strings.Replace(signature, "long,TimeUnit", "Duration", 1), "(")
	var args []any
	for _, parameter := range strings.FieldsFunc(parameters, func(r rune) bool { return r == ',' || r == ')' }) {
		arg := map[string]any{"int": a.N % 3, "boolean": a.N%2 == 0, "Duration": time.Duration(a.N%3) * time.Millisecond}[parameter]
		if parameter == "Object" && a.N%8 != 7 {
			arg = s.newTask(a)
		}
		args = append(args, arg)
	}
	return object.Call(signature, args...)
}

// stepLimit cuts off periodic tasks and DiscardOldestPolicy's recursion.
const stepLimit = 1500

// run reports whether the world came to rest.
func (s *stage) run(visit func(*sim.Step)) bool {
	s.Schedule.Run(s.World, func(step *sim.Step) bool {
		visit(step)
		return s.World.Steps < stepLimit
	})
	return s.World.Steps < stepLimit
}
