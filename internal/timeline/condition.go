package timeline

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// Condition is a statement about a run at its position, such as "workers=3&task-5=started".
// Lessons use it for goals, for moments and for the claims that their build checks. docs/lessons.md lists its terms.
type Condition []term

type term struct {
	subject, operator, value string
	// pool is the index of the pool that the term is about.
	pool int
}

var (
	poolNumbers = map[string]func(pool.Executor) int{
		"count":   func(p pool.Executor) int { return p.Ctl.Count() },
		"workers": func(p pool.Executor) int { return p.Size },
		"largest": func(p pool.Executor) int { return p.Largest },
		"queued":  func(p pool.Executor) int { return p.Queue.Size },
		"core":    func(p pool.Executor) int { return p.Core },
		"max":     func(p pool.Executor) int { return p.Max },
		"busy":    busyWorkers,
		"idle":    func(p pool.Executor) int { return p.Size - busyWorkers(p) },
	}
	runNumbers = map[string]func(*Run) int{
		"time":  func(r *Run) int { return int(time.Duration(r.world.Now).Milliseconds()) },
		"jdk":   func(r *Run) int { return r.JDK },
		"tasks": func(r *Run) int { return int(r.world.Labels) },
	}
	outcomes    = []pool.Place{pool.Done, pool.Failed, pool.Rejected, pool.Cancelled, pool.Removed, pool.Returned}
	endingNames = [...]string{Exited: "exit", CalledExit: "exit", Limited: "limit", IdleWorkers: "idle", Deadlock: "deadlock", Stuck: "stuck"}
)

func busyWorkers(p pool.Executor) (busy int) {
	for worker := range p.Workers() {
		busy += int(sim.Bool(worker.Task != 0))
	}
	return busy
}

// ParseCondition reads terms joined by "&".
func ParseCondition(text string) (Condition, error) {
	var condition Condition
	for part := range strings.SplitSeq(text, "&") {
		part = strings.TrimSpace(part)
		start := max(0, strings.IndexAny(part, "!<>=~"))
		t := term{subject: part[:start]}
		for _, operator := range []string{"!=", "!~", "<=", ">=", "=", "~", "<", ">"} {
			if value, found := strings.CutPrefix(part[start:], operator); found && t.operator == "" {
				t.operator, t.value = operator, strings.ReplaceAll(value, `\n`, "\n")
			}
		}
		if prefix, subject, found := strings.Cut(t.subject, "."); found && len(prefix) == 2 && prefix[0] == 'p' && '1' <= prefix[1] && prefix[1] <= '9' {
			t.subject, t.pool = subject, int(prefix[1]-'1')
		}
		if !t.wellFormed() {
			return nil, errors.New("cannot read the condition " + strconv.Quote(part))
		}
		condition = append(condition, t)
	}
	return condition, nil
}

func (t term) outcome() int {
	return slices.IndexFunc(outcomes, func(place pool.Place) bool { return place.String() == t.subject })
}

// words returns the values that a subject can have. A misspelt one would make "!=" a claim that cannot fail.
func (t term) words() (words []string) {
	task, isTask := strings.CutPrefix(t.subject, "task-")
	switch label, _ := strconv.Atoi(task); {
	case t.subject == "end":
		return endingNames[:]
	case strings.HasPrefix(t.subject, "thread:"):
		return []string{"NEW", "RUNNABLE", "BLOCKED", "WAITING", "TIMED_WAITING", "TERMINATED"}
	case t.subject == "state":
		for state := pool.Running; state <= pool.Terminated; state++ {
			words = append(words, state.String())
		}
	case isTask && label > 0:
		for place := range pool.Returned + 1 {
			words = append(words, place.String())
		}
	}
	return words
}

func (t term) wellFormed() bool {
	_, notNumber := strconv.Atoi(t.value)
	switch {
	case t.operator == "", t.pool > 0 && t.subject != "state" && poolNumbers[t.subject] == nil:
		return false
	case t.subject == "output":
		return strings.HasSuffix(t.operator, "~")
	case poolNumbers[t.subject] != nil || runNumbers[t.subject] != nil || t.outcome() >= 0:
		return notNumber == nil && !strings.HasSuffix(t.operator, "~")
	}
	return (t.operator == "=" || t.operator == "!=") && (t.subject == "step" || slices.Contains(t.words(), t.value))
}

// Holds reports whether every term is true of a run at its position.
func (c Condition) Holds(r *Run) bool {
	return !slices.ContainsFunc(c, func(t term) bool { return !t.holds(r) })
}

// HoldsOfCtl is Holds for a lone ctl, of which only the state and the count can be asked.
func (c Condition) HoldsOfCtl(ctl pool.Ctl) bool {
	return !slices.ContainsFunc(c, func(t term) bool { return !t.holdsOfPool(pool.Executor{Ctl: ctl}) })
}

func (t term) is(so bool) bool { return so != strings.HasPrefix(t.operator, "!") }

func (t term) compares(number int) bool {
	wanted, _ := strconv.Atoi(t.value)
	return t.is(strings.Contains(t.operator, [...]string{"<", "=", ">"}[1+cmp.Compare(number, wanted)]))
}

func (t term) holdsOfPool(p pool.Executor) bool {
	if t.subject == "state" {
		return t.is(p.Ctl.State().String() == t.value)
	}
	read := poolNumbers[t.subject]
	return read != nil && (p.Object != 0 || t.subject == "count") && t.compares(read(p))
}

func (t term) holds(r *Run) bool {
	position := r.Position()
	if task, ok := strings.CutPrefix(t.subject, "task-"); ok {
		label, _ := strconv.Atoi(task)
		return t.is(r.placeOf(sim.Label(label), position) == t.value)
	}
	if name, ok := strings.CutPrefix(t.subject, "thread:"); ok {
		thread := ThreadNamed(r.world, name)
		return thread != nil && t.is(thread.State() == t.value)
	}
	switch {
	case t.subject == "output":
		var printed strings.Builder
		for _, entry := range r.Output(position) {
			printed.WriteString(entry.Value.Text)
		}
		return t.is(strings.Contains(printed.String(), t.value))
	case t.subject == "end":
		return r.AtEnd() && t.is(endingNames[r.ending.Kind] == t.value)
	case t.subject == "step":
		return t.is(r.hasTaken(t.value))
	case runNumbers[t.subject] != nil:
		return t.compares(runNumbers[t.subject](r))
	case t.outcome() >= 0:
		count := 0
		for task := range r.world.Labels {
			count += int(sim.Bool(r.placeOf(task+1, position) == t.subject))
		}
		return t.compares(count)
	}
	pools := pool.Executors(r.world)
	return t.pool < len(pools) && t.holdsOfPool(pools[t.pool])
}

func (h *History) placeOf(task sim.Label, position int) string {
	if at, known := h.Whereabouts(task, position); known {
		return at.Place.String()
	}
	return ""
}

// hasTaken reports whether a step so far was "method.action" or "method.action.outcome".
func (r *Run) hasTaken(name string) bool {
	matches := make([]bool, len(r.kinds))
	for i, k := range r.kinds {
		matches[i] = k.action != nil && (k.name == name || k.name+"."+k.outcome == name)
	}
	return slices.ContainsFunc(r.steps[:r.Position()], func(s packedStep) bool { return matches[s.kind] })
}

// ThreadNamed returns the newest thread with a name, where "pool-1-" may be left off, or nil.
func ThreadNamed(w *sim.World, name string) *sim.Thread {
	for _, t := range slices.Backward(w.Threads) {
		if t.Name() == name || t.Name() == "pool-1-"+name {
			return t
		}
	}
	return nil
}
