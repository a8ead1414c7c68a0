package site

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"poolscope/internal/java/syntax"
	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/internal/widget"
)

// patience bounds one command, since a lesson's program may never end.
const patience = 20 * time.Second

var errUnknownJDK = fmt.Errorf("jdk must be one of %v", timeline.JDKs)

// puppet is a widget that the build works in the learner's place, to draw first frames and to check what a lesson claims.
type puppet struct {
	widget  *widget.Widget
	english locale.Catalog
	program string
	facts   map[string]any
}

func (p *page) newPuppet(program string) *puppet {
	return &puppet{widget: widget.New(p.catalog), english: p.catalogs["en"], program: program}
}

// openPuppet returns a widget that has followed a share link.
func (p *page) openPuppet(program, link string) *puppet {
	opened := p.newPuppet(program)
	opened.do("open", link)
	return opened
}

func (p *puppet) do(command, text string) widget.Reply {
	deadline := time.Now().Add(patience)
	reply := p.widget.Do(widget.Request{Command: command, Text: text}, func() bool { return time.Now().Before(deadline) })
	p.facts = reply.Facts
	return reply
}

func (p *puppet) link() string { return fmt.Sprint(p.do("link", "").Facts["link"]) }

func (p *puppet) run() (*timeline.Run, error) {
	run, err := p.widget.Run()
	if mistake, located := errors.AsType[*syntax.Error](err); located {
		return nil, fmt.Errorf("%s:%d:%d: %s", p.program, mistake.Line, mistake.Column, view.Text(view.Reason(p.english, err)...))
	} else if run == nil && err == nil {
		return nil, errors.New("this widget has no program")
	}
	return run, err
}

func (p *puppet) load(jdk int, source string) error {
	if !slices.Contains(timeline.JDKs, jdk) {
		return errUnknownJDK
	}
	p.do("load "+strconv.Itoa(jdk), source)
	_, err := p.run()
	return err
}

// check fails unless a condition holds now.
func (p *puppet) check(text string) error {
	for part := range strings.SplitSeq(text, "&") {
		condition, err := timeline.ParseCondition(part)
		if err != nil {
			return err
		} else if !p.widget.Meets(condition) {
			return fmt.Errorf("the claim %q is false at that moment of %s", part, p.program)
		}
	}
	return nil
}

// advance takes single steps until a condition holds.
func (p *puppet) advance(run *timeline.Run, text string) error {
	condition, err := timeline.ParseCondition(text)
	for deadline := time.Now().Add(patience); err == nil && !condition.Holds(run); run.Seek(run.Position() + 1) {
		if run.Record(run.Position()+2, func() bool { return true }); run.AtEnd() && !condition.Holds(run) || time.Now().After(deadline) {
			return fmt.Errorf("the run of %s never reaches %q", p.program, text)
		}
	}
	return err
}

// goTo moves to a moment: a number of steps, "end", or the first stop from which on a condition has held.
// It returns how many presses of Step lead there.
func (p *puppet) goTo(moment string) (stop int, err error) {
	run, err := p.run()
	if err != nil {
		return 0, err
	}
	size := timeline.Size(fmt.Sprint(p.facts["size"]))
	if steps, notNumber := strconv.Atoi(moment); notNumber == nil {
		if p.do("goto "+moment, ""); run.Count(run.Position(), size) != steps {
			return 0, fmt.Errorf("the run of %s has no step %d", p.program, steps)
		}
	} else if moment == "end" {
		p.do("run-to end", "")
	} else {
		run.Seek(0)
		err = p.advance(run, moment)
	}
	stop = run.Count(run.Position(), size)
	p.do("goto "+strconv.Itoa(stop), "")
	return stop, err
}

// passedOn matches the commands of a script that are the page's own. The page would ignore a misspelt one.
var passedOn = regexp.MustCompile(`^(reset|back|bits \S+|size (event|line|action)|run-to (end|rejection|state)|` +
	`press (task|failing|shutdown|shutdownNow|resize -?\d+ -?\d+))$`)

// play carries out a script: a goal's solution, or what is done to a widget before its first frame.
func (p *puppet) play(script []string) error {
	for _, command := range script {
		name, argument, _ := strings.Cut(command, " ")
		if passedOn.MatchString(command) {
			p.do(command, "")
		} else if err := p.playOnRun(name, argument); err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
	}
	return nil
}

func (p *puppet) playOnRun(name, argument string) error {
	run, err := p.run()
	if err != nil {
		return err
	}
	switch times, _ := strconv.Atoi(argument); name {
	case "step":
		for range max(times, 1) {
			p.do("step", "")
		}
	case "until":
		return p.advance(run, argument)
	case "pick":
		thread, before := timeline.ThreadNamed(run.World(), argument), run.Position()
		if thread != nil {
			p.do(fmt.Sprint("pick ", thread.ID), "")
		}
		if run.Position() == before {
			return errors.New("that thread cannot move here")
		}
	case "jdk":
		if p.do("jdk "+argument, ""); p.facts["jdk"] != times {
			return errUnknownJDK
		}
		_, err = p.run()
		return err
	case "set":
		field, value, _ := strings.Cut(argument, " ")
		if p.do("set "+field, value).Facts["edited"] == nil {
			return errors.New("the form has no such field, or the value is not one Java expression")
		}
	case "replace":
		old, fresh, _ := strings.Cut(argument, " =>")
		if !strings.Contains(run.Source, old) {
			return errors.New("the program has no such text")
		}
		return p.load(run.JDK, strings.Replace(run.Source, old, strings.TrimSpace(fresh), 1))
	default:
		return errors.New("no such command")
	}
	return nil
}
