package pool_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"poolscope/pool"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

var update = flag.Bool("update", false, "rewrite the indented lines of testdata/races")

// TestRaces plays the scripts in testdata/races. The indented lines of a script are what its commands must print.
//
//	pool JDK CORE MAX        an unbounded queue and a keep-alive of a second
//	thread NAME CALL...      each call is shutdown, shutdownNow, prestart or the name of a task to execute
//	NAME before ACTION       that thread alone steps until this is its next action; W1 is pool-1-thread-1
//	NAME steps               it takes one step
//	NAME runs                it steps until it waits or ends
//	all run                  the usual schedule, to the end
func TestRaces(t *testing.T) {
	paths, _ := filepath.Glob("testdata/races/*.txt")
	if len(paths) == 0 {
		t.Fatal("no scripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			r := &race{T: t}
			for line := range strings.Lines(string(want)) {
				r.perform(line)
			}
			if *update {
				err = os.WriteFile(path, []byte(r.transcript.String()), 0o644)
			} else if diff := cmp.Diff(string(want), r.transcript.String()); diff != "" {
				t.Error(diff)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

type race struct {
	*testing.T
	script     *script.Script
	pool       script.Pool
	transcript strings.Builder
}

func (r *race) perform(line string) {
	if line[0] == ' ' {
		return
	}
	r.transcript.WriteString(line)
	switch words := strings.Fields(line); {
	case len(words) == 0 || words[0] == "#":
	case words[0] == "pool":
		jdk, config := 0, script.Config{KeepAlive: time.Second, Queue: script.Linked()}
		if _, err := fmt.Sscan(line, new(string), &jdk, &config.Core, &config.Max); err != nil {
			r.Fatal(err)
		}
		r.script = script.New(jdk)
		r.pool = r.script.Pool(config)
	case words[0] == "thread":
		r.declare(words[1], words[2:])
	default:
		r.move(words[0], words[1], words[len(words)-1])
		p := r.pool.Read(r.script.World)
		fmt.Fprintf(&r.transcript, "  ctl %v; set %d; queued %d\n", p.Ctl, p.Size, p.Queue.Size)
	}
}

func (r *race) declare(name string, calls []string) {
	var body []script.Op
	for _, call := range calls {
		op, ok := map[string]script.Op{"shutdown": r.pool.Shutdown(), "shutdownNow": script.Show(r.pool.ShutdownNow()), "prestart": r.pool.Prestart()}[call]
		if !ok {
			interrupted := func(t *sim.Thread) bool { return t.Interrupted }
			op = r.pool.Execute(r.script.Task(call, script.Print("runs "+call), script.If(interrupted, script.Print("is interrupted"))))
		}
		body = append(body, script.Try(op))
	}
	r.script.Thread(name, body...)
}

func (r *race) move(name, verb, target string) {
	w := r.script.World
	if name == "all" {
		sim.Schedule(0).Run(w, func(step *sim.Step) bool { r.print(step); return true })
		return
	}
	switch thread := r.thread(name); verb {
	case "steps":
		step := r.step(thread)
		fmt.Fprintf(&r.transcript, "  %s\n", strings.TrimSpace(actionName(step.Action)+" "+step.Outcome))
	case "runs":
		for r.step(thread); thread.Status == sim.Ready; {
			r.step(thread)
		}
	case "before":
		for actionName(thread.ActionAt(thread.Top)) != target {
			r.step(thread)
		}
	default:
		r.Fatalf("unknown command %s", verb)
	}
}

func actionName(a *sim.Action) string { return a.Proc.Name() + "." + a.Name }

func (r *race) thread(name string) *sim.Thread {
	for _, thread := range r.script.World.Threads {
		if strings.Replace(thread.Name(), "pool-1-thread-", "W", 1) == name {
			return thread
		}
	}
	r.Fatalf("no thread %s", name)
	return nil
}

func (r *race) step(thread *sim.Thread) *sim.Step {
	step := r.script.World.Step(sim.Choice{Thread: thread.ID})
	r.print(step)
	return step
}

func (r *race) print(step *sim.Step) {
	for _, output := range step.Output {
		r.transcript.WriteString("  " + output.Text)
	}
	for _, move := range step.Moves {
		if place := pool.Place(move.Place); place == pool.Rejected || place == pool.Returned {
			fmt.Fprintf(&r.transcript, "  task %d %v\n", move.Label, place)
		}
	}
}
