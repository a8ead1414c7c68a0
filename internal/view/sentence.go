package view

import (
	"strings"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/pool"
	"poolscope/pool/sim"
)

// EventsOf returns the test for the steps at which stepping by event stops, which a catalog marks.
func EventsOf(catalog locale.Catalog) func(*sim.Action, string) bool {
	return func(action *sim.Action, outcome string) bool {
		_, event := catalog.StepSentence(action.Proc.Owner, action.Proc.Name(), action.Name, outcome)
		return event
	}
}

// Told is a step with what its sentence needs beyond the world.
type Told struct {
	timeline.Step
	Printed string
	// LineNumber and Code are the line that a step of the program ran.
	LineNumber int
	Code       string
	// Pressed says that the line was a button's statement.
	Pressed bool
}

// Sentence says why a step happened.
func (w Words) Sentence(s Told) []Item {
	sentence := w.explain(s)
	for i, item := range sentence {
		// Unquoted, the name of the buttons' thread reads as a pronoun.
		if item.Kind == "thread" && item.Text == "you" {
			sentence[i].Text = `"you"`
		}
	}
	return sentence
}

func (w Words) explain(s Told) []Item {
	if s.Action == nil {
		key := "line.runs"
		if s.Pressed {
			key = "line.pressed"
		} else if s.Folded {
			key = "line.folded"
		} else if s.LineNumber == 0 {
			key = "line.library"
		}
		return w.phrase(key, w.thread(s.Thread), plain(number(s.LineNumber)), leaf("code", clip(s.Code, 70)))
	}
	proc := s.Action.Proc
	template, _ := w.Catalog.StepSentence(proc.Owner, proc.Name(), s.Action.Name, s.Outcome)
	if template == "" {
		return w.phrase("line.calls", w.thread(s.Thread), leaf("code", proc.Name()+"()"))
	}
	return capitalised(w.fillStep(template, s))
}

func (w Words) fillStep(template string, s Told) []Item {
	return fill(template, func(slot string) []Item {
		name, format, _ := strings.Cut(slot, ":")
		switch name {
		case "thread":
			return []Item{w.thread(s.Thread)}
		case "output":
			return []Item{leaf("quote", clip(s.Printed, 100))}
		case "outcome":
			return []Item{w.outcome(s.Step)}
		case "0", "1", "2", "3":
			return []Item{w.value(s.Values[name[0]-'0'], format)}
		}
		if s.Pool == timeline.NoPool {
			return nil
		}
		p, _ := pool.ExecutorOf(w.World, w.World.Roots[s.Pool])
		switch name {
		case "capacity":
			return []Item{plain(number(p.Queue.Capacity))}
		case "policy":
			return []Item{leaf("code", w.policyName(p))}
		}
		return w.phrase(w.effectKey(p), leaf("code", w.policyName(p)), w.thread(s.Thread))
	})
}

// outcomeValues says what the listing's line came to, where an outcome gives a reason and not just true or false.
var outcomeValues = map[string]string{
	"offer.queued": "true", "offer.queued-anyway": "true", "offer.handed": "true",
	"offer.full": "false", "offer.no-taker": "false", "offer.refused": "false", "offer.not-running": "false",
	"accepting.empty": "true", "accepting.backlog": "false", "finished.empty": "true", "finished.backlog": "false",
	"retiring.timed-out": "true", "retiring.core-timed-out": "true", "retiring.surplus": "true",
	"try-lock.new": "false", "prestart.none": "false",
	"wait.take": "take()", "wait.poll": "poll()", "wait.timed-out": "null", "wait.interrupted": "InterruptedException",
}

func (w Words) outcome(s timeline.Step) Item {
	switch s.Outcome {
	case "true", "false":
		return plain(s.Outcome)
	case "won", "cancelled":
		return plain(w.say("cas.won"))
	case "lost":
		return plain(w.say("cas.lost"))
	case "took", "received":
		return w.value(s.Values[0], "task")
	}
	return plain(outcomeValues[s.Action.Name+"."+s.Outcome])
}

func (w Words) policyName(p pool.Executor) string {
	if name := simpleName(w.World.TypeOf(p.Handler).Name); name != "" {
		return name
	}
	return "RejectedExecutionHandler"
}

// effectKey names the sentence that says what a pool's handler does with a task.
func (w Words) effectKey(p pool.Executor) string {
	handler := w.World.TypeOf(p.Handler)
	switch {
	case handler.Base == nil || handler.Base.Name != handler.Name:
		return "effect.own"
	case handler.Base != pool.AbortPolicy && p.Ctl.State() != pool.Running:
		return "effect.DiscardPolicy"
	}
	return "effect." + simpleName(handler.Name)
}
