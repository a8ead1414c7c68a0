package view

import (
	"slices"
	"strings"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/pool"
	"poolscope/pool/sim"
)

// Viewpoint is what the user has chosen to look at.
type Viewpoint struct {
	Size timeline.Size
	// Pool is the pool to show, or NoPool to follow the steps.
	Pool sim.Root
	// Task is the task whose story is open, or 0.
	Task        sim.Label
	Breakpoints timeline.Breakpoints
}

// Scene is a run at its position, from a viewpoint. Each panel is one of its methods.
type Scene struct {
	Words
	Viewpoint
	run      *timeline.Run
	position int
	// focus is the index of the step that is being explained, or -1, and told is that step.
	focus int
	told  Told
	lines []string

	pools []pool.Executor
	// shown is nil if the program makes no pool. Until it has made one, it is a preview of the first.
	shown   *pool.Executor
	preview bool
}

// Panels maps each panel's name to what draws it.
var Panels = map[string]func(*Scene) []Item{
	"sentence": (*Scene).sentence, "pools": (*Scene).poolTabs, "ctl": (*Scene).ctl,
	"callers": (*Scene).callers, "routes": (*Scene).routes, "queue": (*Scene).queue,
	"workers": (*Scene).workers, "outcomes": (*Scene).outcomes, "story": (*Scene).story,
	"output": (*Scene).output, "marks": (*Scene).marks, "departures": (*Scene).departures,
	"listing": (*Scene).listing, "threads": (*Scene).threads, "movable": (*Scene).movable,
	"lanes": (*Scene).lanes, "progress": (*Scene).progress,
}

// NewScene looks at a run. lines is its source, split at line ends.
func NewScene(run *timeline.Run, lines []string, catalog locale.Catalog, viewpoint Viewpoint) *Scene {
	s := &Scene{
		Words: Words{catalog, run.World(), run.PoolCount()}, Viewpoint: viewpoint,
		run: run, position: run.Position(), lines: lines, pools: pool.Executors(run.World()),
	}
	if s.focus = run.Focus(s.position, s.Size); s.focus >= 0 {
		s.told = s.tell(s.focus)
	}
	if s.preview = len(s.pools) == 0 && run.FirstPool() != nil; s.preview {
		s.pools = pool.Executors(run.FirstPool())
	}
	if len(s.pools) > 0 {
		s.shown = &s.pools[s.PoolIndex()]
	}
	return s
}

// lookBack bounds every search through earlier steps, so that a scene costs the same anywhere in a run.
const lookBack = 20_000

// PoolIndex returns the place of the pool on show among the world's pools.
func (s *Scene) PoolIndex() int {
	root := s.Pool
	for i := s.focus; root == timeline.NoPool && len(s.pools) > 1 && i >= max(0, s.focus-lookBack); i-- {
		if s.run.Mover(i) == s.told.Thread {
			root = s.run.Step(i).Pool
		}
	}
	return max(0, slices.IndexFunc(s.pools, func(p pool.Executor) bool { return p.Root == root }))
}

// Shown returns the pool on show, or nil.
func (s *Scene) Shown() *pool.Executor { return s.shown }

func (s *Scene) line(n int) string {
	if n < 1 || n > len(s.lines) {
		return ""
	}
	return s.lines[n-1]
}

func (s *Scene) tell(index int) Told {
	told := Told{Step: s.run.Step(index)}
	if told.Action == nil && told.Line != 0 {
		if file, line := s.run.Program.Locate(told.Line); file == 0 {
			told.LineNumber, told.Code = line, s.line(line)
		} else {
			told.Pressed = true
		}
	}
	var printed strings.Builder
	for _, entry := range s.run.Output(index + 1)[len(s.run.Output(index)):] {
		printed.WriteString(entry.Value.Text)
	}
	told.Printed = printed.String()
	return told
}

func (s *Scene) sentence() []Item {
	if s.focus < 0 {
		return []Item{group("paragraph", s.phrase("start")...)}
	}
	step := group("paragraph", s.Sentence(s.told)...)
	step.Thread = s.told.Thread
	if !s.run.AtEnd() {
		return []Item{step}
	}
	ending := group("ending", s.Ending(s.run.Ending())...).when(s.run.Ending().Kind >= timeline.Limited, "never")
	if s.run.IsEvent(s.focus) {
		return []Item{step, ending}
	}
	return []Item{ending}
}

func (s *Scene) poolTabs() []Item {
	const mostTabs = 12
	if len(s.pools) < 2 {
		return nil
	}
	var tabs []Item
	for i, p := range s.pools {
		if shown := p.Root == s.shown.Root; shown || i >= len(s.pools)-mostTabs {
			summary := s.say("pool.summary", p.Ctl.State().String(), number(p.Size), number(p.Queue.Size))
			tab := group("pool-tab", leaf("strong", s.say("pool.name", number(i+1))), leaf("note", summary))
			tab.Command = "pool " + number(p.Root)
			tabs = append(tabs, tab.keyed(tab.Command).when(shown, "selected"))
		}
	}
	return tabs
}

func (s *Scene) progress() []Item {
	key, count := "progress", s.run.Count(s.run.Len(), s.Size)
	if s.run.Ending() == nil {
		key, count = "progress.open", s.run.Count(s.run.Axis().Horizon, s.Size)
	}
	return []Item{
		leaf("count", s.say(key, number(s.run.Count(s.position, s.Size)), number(count))),
		leaf("clock", s.clock(s.World.Now)),
	}
}

// chip is a task. Its key follows it from panel to panel.
func (s *Scene) chip(task sim.Label) Item {
	chip := Item{Kind: "chip", Key: "task " + number(task), Text: number(task), Label: s.taskName(task)}
	chip.Command = chip.Key
	story := s.run.Story(task, s.position)
	if n := len(story); n > 1 && story[n-1].Value.Place == pool.Started && story[n-2].Value.Place == pool.Assigned {
		// Starting leaves a task where it was.
		story = story[:n-1]
	}
	moved := len(story) > 0 && int(story[len(story)-1].At) > s.run.Before(s.position, s.Size)
	return chip.when(moved, "moved").when(task == s.Task, "selected")
}
