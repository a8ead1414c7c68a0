package pool_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"poolscope/internal/locale"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

// sighting is one way in which an action turned out.
type sighting struct {
	proc    string
	action  string
	outcome string
}

// survey is what many random runs did: the steps of each sighting that had distinct zero values, and the waits.
type survey struct {
	steps   map[sighting][]sim.Step
	reasons map[string]bool
}

func isScript(p *sim.Proc) bool { return strings.HasPrefix(p.Owner, script.Owner) }

func (s *survey) record(w *sim.World, step *sim.Step) {
	if reason := w.Thread(step.Thread).Reason; reason != nil {
		s.reasons[reason.Name] = true
	}
	if p := step.Action.Proc; !isScript(p) {
		key := sighting{p.Owner + "." + p.Signature, step.Action.Name, step.Outcome}
		sameZeros := func(other sim.Step) bool {
			return slices.EqualFunc(other.Values[:], step.Values[:], func(a, b int64) bool { return (a == 0) == (b == 0) })
		}
		if !slices.ContainsFunc(s.steps[key], sameZeros) {
			s.steps[key] = append(s.steps[key], *step)
		}
	}
}

var surveyed = sync.OnceValue(func() *survey {
	found := &survey{map[sighting][]sim.Step{}, map[string]bool{}}
	scenarios := wild.scenarios()
	for seed := range 6000 {
		s := scenarios.Example(seed).build()
		s.run(func(step *sim.Step) { found.record(s.World, step) })
	}
	for seed := range sim.Schedule(300) {
		s := rareCalls()
		seed.Run(s.World, func(step *sim.Step) bool { found.record(s.World, step); return true })
	}
	return found
})

// rareCalls does what random scenarios never or seldom do.
func rareCalls() *script.Script {
	s := script.New(25)
	p, scheduled, task := s.Pool(script.Single()), s.Pool(script.Scheduled(1)), s.Task("task")
	const construct = "init(int,int,long,TimeUnit,BlockingQueue,ThreadFactory,RejectedExecutionHandler)"
	s.Thread("main",
		script.Try(p.Call(construct, 2, 1, time.Second, p.Queue, task, task)), p.Call(construct, 1, 1, time.Second, p.Queue, task, task),
		scheduled.Call("setRemoveOnCancelPolicy(boolean)", true), scheduled.Schedule(task, time.Second, 0), task.Cancel(false),
		scheduled.Schedule(task, 0, time.Second), script.Sleep(time.Second), scheduled.Shutdown(),
	)
	return s
}

func builtInActions() (actions []*sim.Action) {
	for _, p := range sim.NewCode(nil, 25).Procs[1:] {
		for i := range p.Actions {
			if !isScript(p) {
				actions = append(actions, &p.Actions[i])
			}
		}
	}
	return actions
}

// Package sim tests Thread's actions. An inline procedure's first action shares the step of an action that calls it.
func TestEveryActionIsReached(t *testing.T) {
	reached := map[sighting]bool{}
	for key := range surveyed().steps {
		reached[sighting{key.proc, key.action, ""}] = true
	}
	for _, a := range builtInActions() {
		name := a.Proc.Owner + "." + a.Proc.Signature
		if !reached[sighting{name, a.Name, ""}] && a.Proc.Owner != "Thread" && (!a.Proc.Inline || a.Index > 0) && !silent[a.Name] {
			t.Errorf("no run reached %s of %s", a.Name, name)
		}
	}
}

// silent actions are never a step's own: they only take a result, or their caller speaks for them.
var silent = map[string]bool{"policy": true, "running": true}

func TestEveryActionHasASentence(t *testing.T) {
	english := locale.Load("en")
	for _, a := range builtInActions() {
		if silent[a.Name] || a.Proc.Name() == "callNow" || a.Proc.Name() == "lifetime" && a.Index == 0 {
			continue
		}
		if !hasAnySentence(english, a) {
			t.Errorf("%s.%s.%s has no sentence", a.Proc.Owner, a.Proc.Name(), a.Name)
		}
	}
}

func hasAnySentence(catalog locale.Catalog, a *sim.Action) bool {
	for key := range catalog {
		if sentence, _ := catalog.StepSentence(a.Proc.Owner, a.Proc.Name(), a.Name, key[strings.LastIndex(key, ".")+1:]); sentence != "" {
			return true
		}
	}
	return false
}

func TestEveryOutcomeHasItsOwnSentence(t *testing.T) {
	english := locale.Load("en")
	for key, steps := range surveyed().steps {
		a := steps[0].Action
		sentence, _ := english.StepSentence(a.Proc.Owner, a.Proc.Name(), a.Name, key.outcome)
		general, _ := english.StepSentence(a.Proc.Owner, a.Proc.Name(), a.Name, "")
		if sentence == "" || key.outcome != "" && sentence == general {
			t.Errorf("%v has no sentence", key)
		}
		for _, step := range steps {
			locale.Split(sentence, func(string) {}, func(slot string) {
				index, kind, _ := strings.Cut(slot, ":")
				if (kind == "task" || kind == "thread") && step.Values[index[0]-'0'] == 0 {
					t.Errorf("%v noted no value for {%s}", key, slot)
				}
			})
		}
	}
}

func TestEveryWaitHasWords(t *testing.T) {
	english := locale.Load("en")
	for _, reason := range []*sim.Reason{sim.Joining, sim.Spinning} {
		surveyed().reasons[reason.Name] = true
	}
	for name := range surveyed().reasons {
		if english["wait."+name] == "" {
			t.Errorf("wait.%s is missing", name)
		}
	}
}

func TestListingFitsAPhone(t *testing.T) {
	for _, a := range builtInActions() {
		for _, jdk := range jdks {
			for line := range strings.SplitSeq(a.Listing(jdk), "\n") {
				if len(line) > 52 {
					t.Errorf("%s has a line of %d characters: %s", a.Proc.Signature, len(line), line)
				}
			}
		}
	}
}
