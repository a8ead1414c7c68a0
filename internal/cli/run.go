package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/pool/sim"
)

// Without --timeout, a run that has not ended by itself is stopped at the first of these, or at timeline.MaxOutputBytes.
const (
	usualSteps   = 20_000_000
	usualTimeout = 8 * time.Second
)

type runCommand struct {
	sourceFlags
	Seed    uint64        `placeholder:"N" help:"Switch threads at random, from this seed. The default runs each thread until it waits."`
	For     time.Duration `placeholder:"30s" help:"Stop at this time on the program's own clock."`
	Timeout time.Duration `placeholder:"5m" help:"Stop after this much real time. The default is 8s, or sooner after 20 million steps or 16 MB of output."`
	Trace   bool          `help:"Explain each event on standard error."`
}

// terminal buffers standard output, and keeps it in order with standard error.
type terminal struct {
	out *bufio.Writer
	err io.Writer
}

func (t terminal) print(text string, stderr bool) error {
	if !stderr {
		_, err := t.out.WriteString(text)
		return err
	}
	flushed := t.out.Flush()
	_, err := io.WriteString(t.err, text)
	return errors.Join(flushed, err)
}

// Validate is called by kong.
func (c *runCommand) Validate() error {
	if c.For < 0 || c.Timeout < 0 {
		return errors.New("--for and --timeout cannot be negative")
	}
	return nil
}

func (c *runCommand) Run(env *Environment) error {
	program, err := c.compile(env)
	if err != nil {
		return err
	}
	term := terminal{bufio.NewWriter(env.Stdout), env.Stderr}
	w := program.NewWorld()
	ending, err := c.play(w, term)
	if err = errors.Join(err, term.out.Flush()); err != nil {
		return err
	}
	switch {
	case ending.Kind >= timeline.Limited:
		explain(env.Stderr, view.Words{Catalog: locale.Load(c.Lang), World: w}.Ending(ending))
		return exit(statusUnending)
	case ending.Kind == timeline.CalledExit:
		return exit(ending.Value)
	case ending.MainThrew:
		return exit(statusFailed)
	}
	return nil
}

func (c *runCommand) play(w *sim.World, term terminal) (*timeline.Ending, error) {
	var trace func(timeline.Step, *sim.Step) error
	if c.Trace {
		trace = tracer(view.Words{Catalog: locale.Load(c.Lang), World: w}, term)
	}
	timeout := cmp.Or(c.Timeout, usualTimeout)
	var late atomic.Bool
	defer time.AfterFunc(timeout, func() { late.Store(true) }).Stop()
	for outputBytes := 0; !late.Load(); {
		choice, ok := sim.Schedule(c.Seed).Next(w)
		if !ok {
			return timeline.EndingOf(w), nil
		}
		if t := w.Thread(choice.Thread); c.For > 0 && t.Status == sim.Waiting && t.Deadline != sim.Forever && t.Deadline > sim.Instant(c.For) {
			return &timeline.Ending{Kind: timeline.Limited, Limit: "time"}, nil
		}
		if c.Timeout == 0 && (w.Steps >= usualSteps || outputBytes > timeline.MaxOutputBytes) {
			break
		}
		step, taken := timeline.Take(w, choice)
		for _, printed := range taken.Output {
			outputBytes += len(printed.Text)
			if err := term.print(printed.Text, printed.Stderr); err != nil {
				return nil, err
			}
		}
		if trace != nil {
			if err := trace(step, taken); err != nil {
				return nil, err
			}
		}
	}
	return &timeline.Ending{Kind: timeline.Limited, Limit: "effort"}, nil
}

func tracer(words view.Words, term terminal) func(timeline.Step, *sim.Step) error {
	isEvent := view.EventsOf(words.Catalog)
	return func(step timeline.Step, taken *sim.Step) error {
		// What a step prints speaks for itself.
		if step.Action == nil || len(taken.Output) > 0 || !isEvent(step.Action, step.Outcome) {
			return nil
		}
		sentence := view.Text(words.Sentence(view.Told{Step: step})...)
		return term.print(fmt.Sprintf("[%8.3f s] %s\n", time.Duration(words.World.Now).Seconds(), sentence), true)
	}
}

func explain(to io.Writer, ending []view.Item) {
	text := []string{"poolscope: " + view.Text(ending[0])}
	for _, list := range ending[1:] {
		for _, entry := range list.Children {
			text = append(text, "  "+view.Text(entry))
		}
	}
	fmt.Fprintln(to, strings.Join(text, "\n"))
}
