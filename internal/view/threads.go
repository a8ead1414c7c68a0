package view

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"poolscope/internal/java"
	"poolscope/pool/sim"
)

const (
	mostThreads = 32
	mostFrames  = 6
)

// liveThreads returns the first live threads, with the mover among them, and how many more there are.
func (s *Scene) liveThreads() (threads []*sim.Thread, hidden int) {
	for _, t := range s.World.Threads {
		if t.Alive() && (len(threads) < mostThreads || t.ID == s.told.Thread) {
			threads = append(threads, t)
		} else if t.Alive() {
			hidden++
		}
	}
	return threads, hidden
}

// stack is a thread's calls in the program. The mover is shown on the line that it has just run.
func (s *Scene) stack(t *sim.Thread) []java.Frame {
	stack := slices.DeleteFunc(s.run.Program.Stack(t), func(frame java.Frame) bool { return frame.File != 0 })
	if t.ID == s.told.Thread && s.told.LineNumber != 0 && len(stack) == 0 {
		return []java.Frame{{Line: s.told.LineNumber}}
	}
	return stack
}

// marks lies over the program: where each thread is, the values on the mover's line, and breakpoints.
func (s *Scene) marks() []Item {
	marks := map[int]*Item{}
	at := func(line int) *Item {
		if marks[line] == nil {
			// The unseen copy of the line puts what follows it just past the line's end.
			marks[line] = &Item{Kind: "mark", Key: number(line), Start: float64(line - 1), Children: []Item{leaf("ghost", s.line(line))}}
		}
		return marks[line]
	}
	badges := map[int][]Item{}
	threads, _ := s.liveThreads()
	for _, t := range threads {
		stack := s.stack(t)
		if len(stack) == 0 || s.focus < 0 {
			continue
		}
		line := stack[0].Line
		if t.ID == s.told.Thread {
			if s.told.LineNumber != 0 {
				line = s.told.LineNumber
			}
			mark := at(line)
			mark.State, mark.Thread = "current", t.ID
			mark.add(leaf("live", liveValues(stack[0].Locals)))
		}
		badges[line] = append(badges[line], s.badge(t.ID))
	}
	for line, here := range badges {
		if len(here) > mostBadges {
			slices.SortStableFunc(here, func(a, b Item) int { return len(b.State) - len(a.State) })
			here = append(here[:mostBadges-1], leaf("more", "+"+number(len(here)-mostBadges+1)))
		}
		at(line).add(group("aside", here...))
	}
	for line := range s.Breakpoints.Lines {
		*at(line) = at(line).when(true, "breakpoint")
	}
	var items []Item
	for _, line := range slices.Sorted(maps.Keys(marks)) {
		items = append(items, *marks[line])
	}
	return items
}

// liveValues shows the innermost few locals that are short enough to read in passing, and are plain values, not objects.
func liveValues(locals []java.Local) string {
	const longest, most = 14, 3
	var values []string
	for _, local := range locals {
		if first, _ := utf8.DecodeRuneInString(local.Value); len(local.Value) <= longest && !unicode.IsUpper(first) && !strings.Contains(local.Value, "[") {
			values = append(values, local.Name+" = "+local.Value)
		}
	}
	return strings.Join(values[max(0, len(values)-most):], ", ")
}

// threads lists each thread with its stack and variables, and lets the user choose which moves next.
func (s *Scene) threads() []Item {
	movable := s.World.Movable(nil)
	threads, hidden := s.liveThreads()
	var items []Item
	for _, t := range threads {
		head := group("thread-head", s.thread(t.ID), leaf("thread-state", t.State()), leaf("activity", s.doing(t)))
		if t.Interrupted {
			head.add(leaf("flag", s.say("flag.set")).when(true, "raised"))
		}
		if slices.Contains(movable, t.ID) {
			name := s.thread(t.ID).Text
			head.add(Item{Kind: "pick", Text: s.say("pick"), Label: s.say("pick.label", name), Command: "pick " + number(t.ID)})
		}
		row := Item{Kind: "thread-row", Key: number(t.ID), Thread: t.ID, Children: []Item{head}}
		if action := t.ActionAt(t.Top); listed(action) {
			row.add(group("frame", leaf("code", action.Proc.Name()), leaf("note", clip(action.Listing(s.World.Code.JDK), 44))))
		}
		stack := s.stack(t)
		for _, frame := range stack[:min(len(stack), mostFrames)] {
			row.add(s.frame(frame))
		}
		items = append(items, row.when(t.ID == s.told.Thread, "current"))
	}
	if hidden > 0 {
		items = append(items, leaf("more", s.say("more", number(hidden))))
	}
	return items
}

func (s *Scene) frame(frame java.Frame) Item {
	item := group("frame", leaf("code", frame.Method), leaf("note", s.say("line", number(frame.Line))))
	for _, local := range frame.Locals {
		item.add(group("variable", plain(local.Name+" = "), leaf("live", clip(local.Value, 40))))
	}
	return item
}

// departures lists the user's presses beneath the program, and counts their picks.
func (s *Scene) departures() []Item {
	var items []Item
	picks := 0
	for _, d := range s.run.Departures() {
		if d.Statement == "" {
			picks++
			continue
		}
		press := group("press", leaf("clock", s.clock(s.run.TimeAt(d.At))), group("source", Highlighted(d.Statement)...))
		// Newest first, which keeps the latest in view in a list that grows upward.
		items = slices.Insert(items, 0, press.keyed(number(d.At)).when(d.At >= s.position, "future"))
	}
	if len(s.run.Departures()) == 0 {
		return nil
	}
	head := group("panel-head", leaf("heading", s.say("departures")))
	if picks > 0 {
		head.add(leaf("note", s.say("departures.picks", number(picks))))
	}
	head.add(Item{Kind: "link", Text: s.say("departures.clear"), Command: "straighten"})
	return []Item{head, group("presses", items...)}
}
