package view

import (
	"slices"

	"poolscope/internal/timeline"
	"poolscope/pool"
)

// route is one of the four ways that execute tries, in order.
type route struct {
	// verdict is "", "yes" or "no", and test the values that decided it.
	verdict, test string
}

const (
	viaCore = iota
	viaQueue
	viaExtra
	viaHandler
)

// earlier yields the actions of the focus's thread, from the focus backward.
func (s *Scene) earlier(yield func(timeline.Step) bool) {
	for i := s.focus; i >= max(0, s.focus-lookBack); i-- {
		if s.run.Mover(i) != s.told.Thread {
			continue
		}
		if step := s.run.Step(i); step.Action != nil && !yield(step) {
			return
		}
	}
}

func inExecute(step timeline.Step) bool { return step.Action.Proc.Signature == "execute(Runnable)" }

// submitting reports whether the focus is part of a call of execute, which may have returned in that very step.
func (s *Scene) submitting() bool {
	if inside := pool.Submitting(s.World.Thread(s.told.Thread)) != 0; inside || s.told.Action == nil {
		return inside
	}
	if name := s.told.Action.Proc.Name(); name != "addWorker" && name != "rejectedExecution" {
		return inExecute(s.told.Step)
	}
	for step := range s.earlier {
		if step.Frame < s.told.Frame {
			return inExecute(step)
		}
	}
	return false
}

// submission returns the steps of the call of execute that the focus belongs to, oldest first.
func (s *Scene) submission() (steps []timeline.Step) {
	if !s.submitting() {
		return nil
	}
	for step := range s.earlier {
		if steps = append(steps, step); step.Action.Name == "reject" && !inExecute(step) {
			// A scheduled pool queues every task, so it has no routes to choose from.
			break
		} else if inExecute(step) && step.Action.Index == 0 && step.Pool == s.shown.Root {
			slices.Reverse(steps)
			return steps
		}
	}
	return nil
}

func (s *Scene) routesTried() (routes [4]route) {
	if s.focus < 0 || s.preview {
		return routes
	}
	adding := viaCore
	for _, step := range s.submission() {
		comparison := number(step.Values[0]) + " < " + number(step.Values[1])
		switch timeline.NameOf(step.Action) {
		case "execute.below-core":
			routes[viaCore] = route{verdict(step.Values[0] < step.Values[1]), comparison}
		case "execute.reread-ctl":
			routes[viaCore].verdict = "no"
		case "execute.offer":
			if step.Outcome != "" {
				routes[viaQueue].verdict = verdict(step.Outcome == "queued" || step.Outcome == "queued-anyway" || step.Outcome == "handed")
			}
		case "execute.recheck":
			routes[viaQueue].verdict, adding = "yes", -1
		case "execute.add-extra":
			routes[viaQueue].verdict, adding = "no", viaExtra
		case "addWorker.bound":
			if s.shown.Max == pool.Unbounded {
				comparison = number(step.Values[0]) + " < ∞"
			}
			if adding == viaExtra {
				routes[viaExtra] = route{verdict(step.Values[0] < step.Values[1]), comparison}
			}
		case "execute.reject":
			routes[viaQueue].verdict, routes[viaExtra].verdict, routes[viaHandler].verdict = "no", "no", "yes"
		}
	}
	return routes
}

func verdict(taken bool) string {
	if taken {
		return "yes"
	}
	return "no"
}

func (s *Scene) routes() []Item {
	if s.shown == nil {
		return nil
	}
	// A scheduled pool does not go through execute: it queues every task and never grows for one.
	scheduled := s.poolWorld().Is(s.shown.Object, pool.ScheduledExecutorType)
	var items []Item
	for i, tried := range s.routesTried() {
		name := [...]string{"core", "queue", "extra", "handler"}[i]
		label := group("route-label", leaf("order", number(i+1)),
			leaf("long", s.say("route."+name)), leaf("short", s.say("route."+name+".short")))
		if scheduled && (i == viaCore || i == viaExtra) {
			continue
		} else if scheduled {
			label = group("route-label", plain(s.say("route."+name+".short")))
		}
		if tried.test != "" {
			label.add(leaf("test", tried.test))
		}
		if tried.verdict != "" {
			label.add(Item{Kind: "verdict", Label: s.say(tried.verdict)})
		}
		item := Item{Kind: "route", State: "via-" + name, Children: []Item{label}}.when(true, tried.verdict)
		if i == viaHandler {
			item.add(leaf("policy", Words{World: s.poolWorld()}.policyName(*s.shown)))
		}
		items = append(items, item)
	}
	return items
}
