package view

import (
	"poolscope/internal/timeline"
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

// submission returns the steps of the call of execute that the focus belongs to, oldest first.
func (s *Scene) submission() []timeline.Step {
	var steps []timeline.Step
	for i := s.focus; i >= max(0, s.focus-lookBack); i-- {
		step := s.run.Step(i)
		switch {
		case step.Thread != s.told.Thread:
			continue
		case step.Action == nil && len(steps) == 0, step.Action != nil && step.Pool != s.shown.Root && len(steps) == 0:
			return nil
		case step.Action == nil:
			continue
		}
		steps = append([]timeline.Step{step}, steps...)
		switch name := step.Action.Proc.Name(); {
		case name == "execute" && step.Action.Index == 0:
			return steps
		case name != "execute" && step.Frame <= steps[len(steps)-1].Frame && !partOfExecute[name]:
			return nil
		}
	}
	return nil
}

// partOfExecute holds the methods whose steps may lie between those of execute and the focus.
var partOfExecute = map[string]bool{
	"addWorker": true, "addWorkerFailed": true, "rejectedExecution": true, "toString": true, "remove": true,
	"offer": true, "put": true, "tryTerminate": true, "interruptIdleWorkers": true, "decrementWorkerCount": true,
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
			routes[viaCore] = route{verdict(step.Outcome == "true"), comparison}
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
			if adding == viaExtra {
				routes[viaExtra] = route{verdict(step.Outcome == "false"), comparison}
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
	var items []Item
	for i, tried := range s.routesTried() {
		name := [...]string{"core", "queue", "extra", "handler"}[i]
		label := group("route-label", leaf("order", number(i+1)),
			leaf("long", s.say("route."+name)), leaf("short", s.say("route."+name+".short")))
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
