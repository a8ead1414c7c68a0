package view

import (
	"slices"

	"poolscope/internal/java"
	"poolscope/pool/sim"
)

const (
	mostThreads = 32
	mostFrames  = 6
)

// liveThreads returns the first live threads, with the mover among them, and how many more there are.
func (s *Scene) liveThreads(most int) (threads []*sim.Thread, hidden int) {
	for _, t := range s.World.Threads {
		if t.Alive() && (len(threads) < most || t.ID == s.told.Thread) {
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

// threads lists each thread with its stack and variables, and lets the user choose which moves next.
func (s *Scene) threads() []Item {
	movable := s.World.Movable(nil)
	threads, hidden := s.liveThreads(mostThreads)
	var items []Item
	for _, t := range threads {
		head := group("thread-head", s.thread(t.ID), leaf("thread-state", t.State()), leaf("activity", s.doing(t)))
		if t.Interrupted {
			head.add(leaf("flag", s.say("flag.set")).when(true, "raised"))
		}
		if slices.Contains(movable, t.ID) {
			head.add(s.pick(t.ID, s.say("pick")))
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

func (s *Scene) pick(id sim.ThreadID, text string) Item {
	return Item{Kind: "pick", Thread: id, Text: text, Label: s.say("pick.label", s.thread(id).Text), Command: "pick " + number(id)}
}

// movable offers the threads that could take the next step, and marks the one that will unless the user chooses.
func (s *Scene) movable() []Item {
	const most = 4
	movable := s.World.Movable(nil)
	if len(movable) == 0 || s.position == s.run.Len() {
		return nil
	}
	// In the order of their IDs, so that a thread's button stays where it was.
	movable = slices.Sorted(slices.Values(movable[:min(len(movable), most)]))
	items := []Item{leaf("note", s.say("movable"))}
	for _, id := range movable {
		items = append(items, s.pick(id, s.tag(id).Text).keyed(number(id)).when(id == s.run.Mover(s.position), "due"))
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
