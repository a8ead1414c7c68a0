package view

import (
	"cmp"
	"slices"
	"strings"

	"poolscope/internal/timeline"
	"poolscope/pool"
	"poolscope/pool/sim"
)

const mostBadges = 3

func listed(action *sim.Action) bool { return action != nil && action.Proc.Heading != "" }

// innermostListed returns the action that a thread is in, or comes to next, in the innermost method that has a listing.
func innermostListed(t *sim.Thread) (*sim.Action, sim.Frame) {
	for frame := range t.Frames {
		if action := t.ActionAt(frame); listed(action) {
			return action, frame
		}
	}
	return nil, 0
}

// anyListed returns the method of the first thread that is in one, or nil.
func (s *Scene) anyListed() *sim.Proc {
	for _, t := range s.World.Threads {
		if action, _ := innermostListed(t); action != nil {
			return action.Proc
		}
	}
	return nil
}

// listing is the method of the pool that the step was in, with the values that this call has seen.
func (s *Scene) listing() []Item {
	current, frame := s.told.Action, s.told.Frame
	if !listed(current) && s.focus >= 0 {
		current, frame = innermostListed(s.World.Thread(s.told.Thread))
	}
	proc := pool.ExecutorType.Methods["execute(Runnable)"]
	trail := group("trail", leaf("note", s.say("listing.outside")))
	var seen map[*sim.Action]timeline.Step
	if current != nil {
		proc, trail, seen = current.Proc, s.trail(current, frame), s.pass(current, frame)
	} else if s.focus >= 0 {
		proc, trail = cmp.Or(s.anyListed(), proc), group("trail", s.phrase("listing.elsewhere", s.thread(s.told.Thread))...)
	}
	others := s.othersIn(proc)
	// Of the lines before the earliest one seen, nothing is known.
	earliest := len(proc.Actions)
	for action := range seen {
		earliest = min(earliest, action.Index)
	}
	rows := group("rows", group("row", leaf("number", ""), group("source", Highlighted(proc.Heading)...)).when(true, "signature"))
	for i := range proc.Actions {
		action := &proc.Actions[i]
		listing := action.Listing(s.World.Code.JDK)
		if listing == "" {
			continue
		}
		name := timeline.NameOf(action)
		step, taken := seen[action]
		gutter := Item{Kind: "number", Text: number(len(rows.Children)), Command: "break " + name, Label: s.say("breakpoint", number(len(rows.Children)))}
		row := group("row", gutter.when(s.Breakpoints.Actions[name], "breakpoint"))
		// The value belongs beside the test, not beside the return that follows it.
		test, consequence, _ := strings.Cut(listing, "\n    return")
		source, aside := group("source", Highlighted(test)...), group("aside")
		if taken && action.Shows != "" && step.Outcome != "illegal" {
			source.add(leaf("live", Text(s.fillStep(action.Shows, Told{Step: step})...)))
		}
		if len(test) < len(listing) {
			source.add(Highlighted("\n    return" + consequence)...)
		}
		if action == current {
			row.Thread = s.told.Thread
			aside.add(s.badge(s.told.Thread))
		}
		aside.add(others[action]...)
		row.add(group("body", source, aside))
		rows.add(row.keyed(name).when(action == current, "current").when(!taken && earliest < i && i < current.Index, "skipped"))
	}
	return []Item{trail, rows}
}

func (s *Scene) badge(id sim.ThreadID) Item {
	badge := s.tag(id)
	badge.Kind = "badge"
	// Badges lie over code, so all but the mover's are as short as can be.
	if before, index, found := strings.Cut(badge.Text, "thread-"); found && id != s.told.Thread && len(before) <= len("p99-") {
		badge.Text = before + "t" + index
	}
	return badge.when(id == s.told.Thread, "current")
}

// trail names the calls that lead to an action.
func (s *Scene) trail(action *sim.Action, frame sim.Frame) Item {
	const longest = 4
	t, names := s.World.Thread(s.told.Thread), []string{action.Proc.Name()}
	for outer := range t.Frames {
		if a := t.ActionAt(outer); outer < frame && listed(a) && len(names) < longest {
			names = append(names, a.Proc.Name())
		}
	}
	slices.Reverse(names)
	return group("trail", s.thread(t.ID), plain(" › "+strings.Join(names, " › ")))
}

// pass returns the steps that led to an action in this call, back to its start or to the turn of its loop.
func (s *Scene) pass(current *sim.Action, frame sim.Frame) map[*sim.Action]timeline.Step {
	seen, reached := map[*sim.Action]timeline.Step{}, current.Index
	for step := range s.earlier {
		if step.Frame > frame {
			continue
		}
		if step.Action.Proc != current.Proc || step.Frame < frame || step.Action.Index > reached {
			break
		}
		if _, later := seen[step.Action]; !later {
			seen[step.Action] = step
		}
		if reached = step.Action.Index; reached == 0 {
			break
		}
	}
	return seen
}

func (s *Scene) othersIn(proc *sim.Proc) map[*sim.Action][]Item {
	badges, counts := map[*sim.Action][]Item{}, map[*sim.Action]int{}
	for _, t := range s.World.Threads {
		if action, _ := innermostListed(t); t.ID != s.told.Thread && action != nil && action.Proc == proc {
			if counts[action]++; counts[action] < mostBadges {
				badges[action] = append(badges[action], s.badge(t.ID))
			}
		}
	}
	for action, count := range counts {
		if count >= mostBadges {
			badges[action] = append(badges[action], leaf("more", "+"+number(count-mostBadges+1)))
		}
	}
	return badges
}
