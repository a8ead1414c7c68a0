package widget

import "poolscope/internal/timeline"

// stretch is how many steps a journey records before it looks again for its goal.
const stretch = 256

// travel sets out for a position that find looks for in the recording, which grows until it is there.
// On the way the position follows the recording, so that the user sees progress and can stop.
func (w *Widget) travel(find func() (position int, found bool)) {
	w.journey = func() bool {
		for {
			position, found := find()
			arrived := found || w.run.Ending() != nil
			if arrived || !w.more() {
				// The end is known only once the step after it has been looked for.
				w.run.Record(position+1, w.more)
				w.run.Seek(position)
				return arrived
			}
			w.run.Record(w.run.Len()+stretch, w.more)
		}
	}
}

// travelToStop goes to where so many presses of Step lead.
func (w *Widget) travelToStop(count int) {
	size := w.viewpoint.Size
	w.travel(func() (int, bool) {
		position := w.run.Stop(count, size)
		return position, position < w.run.Len()
	})
}

// play is a step that stops short at a breakpoint, and tells the page to pause there.
func (w *Widget) play() {
	from := w.run.Position()
	w.travelToStop(w.run.Count(from+1, w.viewpoint.Size))
	step := w.journey
	w.journey = func() bool {
		arrived := step()
		for ; from < w.run.Position(); from++ {
			if w.viewpoint.Breakpoints.Hit(w.run, from) {
				w.run.Seek(from + 1)
				w.facts["pause"] = true
				return true
			}
		}
		return arrived
	}
}

func (w *Widget) travelTo(what string) {
	goal := map[string]timeline.Goal{
		"breakpoint": w.viewpoint.Breakpoints.Hit, "rejection": timeline.Rejection, "state": timeline.StateChange,
	}[what]
	start, from := w.run.Position(), w.run.Position()
	w.travel(func() (position int, found bool) {
		if goal == nil {
			return w.run.Len(), false
		}
		if from, found = w.run.Find(goal, from); !found && w.run.Ending() != nil {
			w.notice = "run-to.none"
			return start, true
		}
		return from, found
	})
}
