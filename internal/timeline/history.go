package timeline

import (
	"hash/crc32"

	"poolscope/pool"
	"poolscope/pool/sim"
)

// MaxOutputBytes is how much a recorded run may print.
const MaxOutputBytes = 16 << 20

// History is what a run has recorded outside its worlds.
type History struct {
	steps     []packedStep
	values    []int64
	kinds     []kindInfo
	kindIndex map[kind]uint16
	isEvent   func(*sim.Action, string) bool

	events, lineEnds log[struct{}]
	times            log[sim.Instant]
	fingerprints     log[uint32]
	output           log[Printed]
	outputBytes      int
	ctls             map[sim.Root]log[pool.Ctl]
	// pools holds the making of each pool.
	pools log[struct{}]
	// tasks holds the story of task n at index n-1, and moves says which stories grew when.
	tasks []log[Arrival]
	moves log[sim.Label]
}

// Printed is text that one step wrote.
type Printed struct {
	sim.Output
	Thread sim.ThreadID
}

// Arrival is a task reaching a place, brought there by a thread.
type Arrival struct {
	Place  pool.Place
	Thread sim.ThreadID
	Pool   sim.Root
}

// Entry is something that holds from a position on.
type Entry[T any] struct {
	Value T
	At    int32
}

// log is entries in the order of their positions.
type log[T any] []Entry[T]

func (l *log[T]) add(at int, value T) { *l = append(*l, Entry[T]{value, int32(at)}) }

// upTo runs for every task at every step, and in WebAssembly sort.Search's callback would cost more than the search.
func (l log[T]) upTo(position int) log[T] {
	low, high := 0, len(l)
	for low < high {
		if middle := (low + high) >> 1; int(l[middle].At) > position {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return l[:low]
}

// cut removes the entries past a position and returns them.
func (l *log[T]) cut(position int) (removed log[T]) {
	kept := l.upTo(position)
	*l, removed = kept, (*l)[len(kept):]
	return removed
}

func (l log[T]) valueAt(position int) (value T) {
	if past := l.upTo(position); len(past) > 0 {
		return past[len(past)-1].Value
	}
	return value
}

func newHistory(isEvent func(*sim.Action, string) bool) History {
	return History{kindIndex: map[kind]uint16{}, ctls: map[sim.Root]log[pool.Ctl]{}, isEvent: isEvent}
}

// Len returns the number of steps recorded.
func (h *History) Len() int { return len(h.steps) }

// TimeAt returns the clock at a position.
func (h *History) TimeAt(position int) sim.Instant { return h.times.valueAt(position) }

// CtlAt returns a pool's ctl at a position, and false before the pool is made.
func (h *History) CtlAt(root sim.Root, position int) (pool.Ctl, bool) {
	return h.ctls[root].valueAt(position), len(h.ctls[root].upTo(position)) > 0
}

// Output returns what has been printed by a position.
func (h *History) Output(position int) []Entry[Printed] { return h.output.upTo(position) }

// PoolCount returns how many pools the recording has seen made.
func (h *History) PoolCount() int { return len(h.pools) }

// TaskCount returns how many tasks the recording has seen.
func (h *History) TaskCount() int { return len(h.tasks) }

// Story returns the places that a task has reached by a position.
func (h *History) Story(task sim.Label, position int) []Entry[Arrival] {
	if task < 1 || int(task) > len(h.tasks) {
		return nil
	}
	return h.tasks[task-1].upTo(position)
}

// Whereabouts returns the last place that a task has reached by a position, and false if it has reached none.
func (h *History) Whereabouts(task sim.Label, position int) (Arrival, bool) {
	story := h.Story(task, position)
	if len(story) == 0 {
		return Arrival{}, false
	}
	return story[len(story)-1].Value, true
}

func (h *History) add(step Step, taken *sim.Step, w *sim.World) {
	if h.endsLine(step) {
		h.lineEnds.add(h.Len(), struct{}{})
	}
	packed := h.pack(step)
	h.steps = append(h.steps, packed)
	at := h.Len()
	if h.kinds[packed.kind].event {
		h.events.add(at, struct{}{})
	}
	if len(h.times) == 0 || h.times[len(h.times)-1].Value != w.Now {
		h.times.add(at, w.Now)
	}
	if step.Pool != NoPool {
		p, _ := pool.ExecutorOf(w, w.Roots[step.Pool])
		h.addCtl(p)
	}
	for _, printed := range taken.Output {
		h.output.add(at, Printed{printed, step.Thread})
		if h.outputBytes += len(printed.Text); !printed.Stderr {
			h.fingerprint([]byte(printed.Text))
		}
	}
	for _, move := range taken.Moves {
		for len(h.tasks) < int(move.Label) {
			h.tasks = append(h.tasks, nil)
		}
		story := &h.tasks[move.Label-1]
		// A worker's taking is first a removal from the queue. Only where a step leaves a task counts.
		if len(story.cut(at-1)) == 0 {
			h.moves.add(at, move.Label)
		}
		story.add(at, Arrival{pool.Place(move.Place), step.Thread, move.Within})
		h.fingerprint([]byte{byte(move.Label), byte(move.Label >> 8), move.Place, byte(step.Thread)})
	}
}

func (h *History) addCtl(p pool.Executor) {
	changes := h.ctls[p.Root]
	if len(changes) == 0 {
		h.pools.add(h.Len(), struct{}{})
	} else if changes[len(changes)-1].Value == p.Ctl {
		return
	}
	changes.add(h.Len(), p.Ctl)
	h.ctls[p.Root] = changes
}

// fingerprint extends the digest of the tasks' moves and the output, which survives a renumbering of steps.
func (h *History) fingerprint(event []byte) {
	var digest uint32
	if n := len(h.fingerprints); n > 0 {
		digest = h.fingerprints[n-1].Value
	}
	h.fingerprints.add(h.Len(), crc32.Update(digest, crc32.IEEETable, event))
}

// endsLine reports whether a line of the program, with the actions that it led to, is over before a step.
func (h *History) endsLine(next Step) bool {
	if h.Len() == 0 || next.Action != nil && next.Thread == h.steps[h.Len()-1].thread {
		return false
	}
	_, open := h.openLine(h.Len(), h.Before(h.Len(), ByLine))
	return open
}

// openLine finds the line step in the present thread's turn, between two positions.
func (h *History) openLine(position, since int) (index int, found bool) {
	for i := position - 1; i >= since && h.steps[i].thread == h.steps[position-1].thread; i-- {
		if h.kindOf(i).action == nil {
			return i, true
		}
	}
	return 0, false
}

// truncate drops what lies past a position, at a cost that does not depend on what lies before it.
func (h *History) truncate(position int) {
	if position < h.Len() {
		h.values = h.values[:h.steps[position].values]
	}
	last := NoPool
	for _, step := range h.steps[position:] {
		if root := sim.Root(step.pool); root != last && root != NoPool {
			h.ctls[root], last = h.ctls[root].upTo(position), root
		}
	}
	h.steps = h.steps[:position]
	h.events.cut(position)
	// Whether a line ends at a position depends on the step after it.
	h.lineEnds.cut(position - 1)
	h.times.cut(position)
	h.fingerprints.cut(position)
	h.pools.cut(position)
	for _, printed := range h.output.cut(position) {
		h.outputBytes -= len(printed.Value.Text)
	}
	for _, moved := range h.moves.cut(position) {
		h.tasks[moved.Value-1].cut(position)
	}
	for len(h.tasks) > 0 && len(h.tasks[len(h.tasks)-1]) == 0 {
		h.tasks = h.tasks[:len(h.tasks)-1]
	}
}
