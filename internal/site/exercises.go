package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"strconv"
	"strings"
)

// proof is a claim that the build checks, so that a lesson cannot drift from the runs that it describes.
type proof struct {
	// At is "WIDGET/MOMENT". After, if given, is a script to play from there, and Holds must then be true.
	At    string
	After []string
	Holds string
}

func (l *lesson) prove(p proof) error {
	if p.At == "" && p.Holds == "" {
		return nil
	}
	player, err := l.playerAt(p.At)
	if err != nil {
		return err
	}
	if err := player.play(p.After); err != nil {
		return err
	}
	return player.check(p.Holds)
}

// playerAt returns a widget of its own at "WIDGET/MOMENT". A lone ctl has no moments.
func (l *lesson) playerAt(target string) (*puppet, error) {
	if f := l.frames[target]; f != nil && f.program == "" {
		return f.again(), nil
	}
	f, _, err := l.visit(target, "")
	if err != nil {
		return nil, err
	}
	return l.openPuppet(f.program, f.link()), nil
}

// exercise names something that the learner's progress records.
func (l *lesson) exercise(kind string) string {
	count := 0
	for _, id := range l.Exercises {
		if strings.HasPrefix(id, l.Slug+"/"+kind) {
			count++
		}
	}
	l.Exercises = append(l.Exercises, l.Slug+"/"+kind+strconv.Itoa(count+1))
	return l.Exercises[len(l.Exercises)-1]
}

func (l *lesson) question(spec struct {
	Ask     string
	Choices []string
	Answer  int
	Why     string
	Proof   proof
}) (any, error) {
	if spec.Answer < 1 || spec.Answer > len(spec.Choices) {
		return nil, fmt.Errorf("answer must be the number of one of the %d choices", len(spec.Choices))
	}
	question := struct {
		ID       string
		Ask, Why template.HTML
		Choices  []template.HTML
		Right    int
	}{ID: l.exercise("question-"), Ask: l.phrase(spec.Ask), Why: l.phrase(spec.Why), Right: spec.Answer - 1}
	for _, choice := range spec.Choices {
		question.Choices = append(question.Choices, l.phrase(choice))
	}
	return question, l.prove(spec.Proof)
}

func (l *lesson) goal(spec struct {
	Widget, Text, When, Hint string
	Solution                 []string
}) (any, error) {
	f := l.frames[spec.Widget]
	if f == nil {
		return nil, fmt.Errorf("no widget has the id %q", spec.Widget)
	}
	player := f.again()
	if player.check(spec.When) == nil {
		return nil, errors.New("the goal is met before the learner has done anything")
	}
	if err := player.play(spec.Solution); err != nil {
		return nil, err
	}
	if err := player.check(spec.When); err != nil {
		return nil, fmt.Errorf("the solution does not reach the goal: %w", err)
	}
	return struct {
		ID, Widget, When string
		Text, Hint       template.HTML
	}{l.exercise("goal-"), spec.Widget, strings.TrimSpace(spec.When), l.phrase(spec.Text), l.phrase(spec.Hint)}, nil
}

func (l *lesson) belief(spec struct {
	Says, Truth string
	Proof       proof
}) (any, error) {
	return struct{ Says, Truth template.HTML }{l.phrase(spec.Says), l.prose(spec.Truth)}, l.prove(spec.Proof)
}

// interview is a question with its short answer. It shows in its lesson and on the page of all such questions.
type interview struct {
	Ask, Answer, Usual template.HTML
	FollowUps          []interview
	// Link is the share link of a run that shows the answer.
	Link string
}

func (l *lesson) interview(spec struct {
	Ask, Answer, Usual, Run string
	FollowUps               []struct{ Ask, Answer string } `yaml:"follow-ups"`
}) (any, error) {
	if spec.Ask == "" || spec.Answer == "" {
		return nil, errors.New("an interview question needs ask and answer")
	}
	entry := interview{Ask: l.phrase(spec.Ask), Answer: l.prose(spec.Answer), Usual: l.phrase(spec.Usual)}
	for _, followUp := range spec.FollowUps {
		entry.FollowUps = append(entry.FollowUps, interview{Ask: l.phrase(followUp.Ask), Answer: l.phrase(followUp.Answer)})
	}
	if spec.Run != "" {
		f, _, err := l.visit(spec.Run, "")
		if err != nil {
			return nil, err
		}
		entry.Link = f.link()
	}
	l.Interviews = append(l.Interviews, entry)
	return entry, nil
}

// term is an entry of the glossary, defined by the lesson that teaches it.
type term struct {
	Term, Also string
	Means      template.HTML
	Lesson     *lesson
}

func (l *lesson) defineTerms(specs []struct{ Term, Also, Means string }) (any, error) {
	first := len(l.terms)
	for _, spec := range specs {
		l.index(spec.Term + " " + spec.Also)
		l.terms = append(l.terms, term{cmp.Or(spec.Term, spec.Also), spec.Also, l.phrase(spec.Means), l})
	}
	return l.terms[first:], nil
}
