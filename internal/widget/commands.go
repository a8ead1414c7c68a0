package widget

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"poolscope/internal/parameters"
	"poolscope/internal/timeline"
	"poolscope/internal/view"
	"poolscope/pool/sim"
)

func integer(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (w *Widget) obey(name, argument, text string) {
	switch name {
	case "show":
		w.shown = strings.Fields(argument)
	case "edit":
		// The page has touched the code panel itself, so it needs it back even if the text is as before.
		w.source = text
		w.resend("code")
	case "load":
		if jdk := integer(argument); slices.Contains(timeline.JDKs, jdk) {
			w.jdk = jdk
		}
		w.load(timeline.Setup{Source: text, JDK: w.jdk})
	case "jdk":
		w.switchJDK(integer(argument))
	case "open":
		w.open(text)
	case "set":
		w.set(argument, text)
	case "size":
		if size := timeline.Size(argument); size.Valid() {
			w.viewpoint.Size = size
		}
	case "break":
		w.toggleBreakpoint(argument)
	case "bits":
		w.setBits(argument)
	case "watch":
		w.watch(text)
	case "stop":
		w.journey = nil
	case "link":
		w.facts["link"] = w.link().String()
	default:
		if w.run != nil {
			w.steer(name, argument)
		}
	}
}

func (w *Widget) resend(panel string) {
	delete(w.drawnFrom, panel)
	delete(w.sent, panel)
}

func (w *Widget) set(field, value string) {
	source, ok := parameters.Set(w.source, field, value)
	if !ok {
		w.notice = "form.invalid"
		w.resend("form")
		return
	}
	w.load(timeline.Setup{Source: source, JDK: w.jdk})
	w.facts["edited"] = source
}

func (w *Widget) link() timeline.Link {
	if w.run == nil || w.run.Source != w.source {
		return timeline.Link{Setup: timeline.Setup{Source: w.source, JDK: w.jdk}, Size: w.viewpoint.Size}
	}
	return w.run.Link(w.viewpoint.Size)
}

func (w *Widget) load(setup timeline.Setup) {
	lines := strings.Split(setup.Source, "\n")
	maps.DeleteFunc(w.viewpoint.Breakpoints.Lines, func(line int, _ bool) bool {
		return line > min(len(lines), len(w.lines)) || lines[line-1] != w.lines[line-1]
	})
	w.source, w.jdk, w.lines = setup.Source, setup.JDK, lines
	w.notice, w.journey, w.viewpoint.Pool, w.viewpoint.Task = "", nil, timeline.NoPool, 0
	w.run, w.problem = timeline.New(setup, view.EventsOf(w.catalog))
	w.newFuture()
}

// reseed starts the same program again under another schedule.
func (w *Widget) reseed(seed uint64) {
	setup := w.run.Setup
	setup.Seed = seed
	w.load(setup)
}

// newFuture records a first stretch at once, which for most programs is the whole run.
func (w *Widget) newFuture() {
	w.readAhead = readAheadTurns
	w.recordAhead()
}

// openingTime bounds the replay of a link, which has to finish before anything is shown.
const openingTime = 20 * time.Second

func (w *Widget) open(text string) {
	link, err := timeline.ParseLink(text)
	if err != nil {
		w.load(timeline.Setup{JDK: w.jdk})
		w.run, w.problem, w.notice = nil, nil, "link.damaged"
		if errors.Is(err, timeline.ErrLinkNewer) {
			w.notice = "link.newer"
		}
		w.facts["opened"] = ""
		return
	}
	w.facts["opened"], w.viewpoint.Size = link.Source, link.Size
	w.follow(link, "link.differs")
}

// switchJDK keeps the user's place and presses, so that one step can be compared across releases.
func (w *Widget) switchJDK(jdk int) {
	if link := w.link(); slices.Contains(timeline.JDKs, jdk) {
		link.JDK = jdk
		w.follow(link, "jdk.differs")
	}
}

func (w *Widget) follow(link timeline.Link, ifItDiffers string) {
	if w.load(link.Setup); w.run == nil {
		return
	}
	deadline := time.Now().Add(openingTime)
	if !w.run.Follow(link.Marks, func() bool { return time.Now().Before(deadline) }) {
		w.notice = ifItDiffers
	}
	w.newFuture()
}

func (w *Widget) toggleBreakpoint(where string) {
	if line := integer(where); line > 0 {
		toggle(&w.viewpoint.Breakpoints.Lines, line)
	} else {
		toggle(&w.viewpoint.Breakpoints.Actions, where)
	}
}

func toggle[K comparable](set *map[K]bool, member K) {
	if *set == nil {
		*set = map[K]bool{}
	}
	if (*set)[member] {
		delete(*set, member)
	} else {
		(*set)[member] = true
	}
}

// steer carries out the commands that need a run.
func (w *Widget) steer(name, argument string) {
	run, size := w.run, w.viewpoint.Size
	switch name {
	case "pool":
		w.viewpoint.Pool = sim.Root(integer(argument))
		return
	case "task":
		if task := sim.Label(integer(argument)); task != w.viewpoint.Task {
			w.viewpoint.Task = task
		} else {
			w.viewpoint.Task = 0
		}
		return
	}
	w.journey, w.notice, w.readAhead = nil, "", max(w.readAhead, 1)
	switch name {
	case "step":
		w.travelToStop(run.Count(run.Position()+1, size))
	case "play":
		w.play()
	case "back":
		run.Seek(run.Before(run.Position(), size))
	case "reset":
		run.Seek(0)
	case "goto":
		w.travelToStop(integer(argument))
	case "seek":
		run.Seek(integer(argument))
	case "scrub":
		x, _ := strconv.ParseFloat(argument, 64)
		run.Seek(run.Axis().Nearest(x, size))
	case "run-to":
		w.travelTo(argument)
	case "pick":
		w.pick(argument)
	case "press":
		w.press(argument)
	case "shuffle":
		w.reseed(run.Seed + 1)
	case "straighten":
		if run.Seed != 0 {
			w.reseed(0)
		} else {
			run.Straighten()
			w.newFuture()
		}
	}
	w.viewpoint.Pool = timeline.NoPool
}
