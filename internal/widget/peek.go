package widget

import (
	"poolscope/internal/timeline"
	"poolscope/internal/view"
)

// peek draws the panels that "step" or "back" would change, and changes nothing. The page keeps them, and can then
// paint within a click: a browser holds a worker's answer back until it has drawn a frame without it.
// The reply is empty whenever the real one might differ.
func (w *Widget) peek(command string) Reply {
	if w.run == nil || w.journey != nil || w.notice != "" || w.wantsToRecord() {
		return Reply{}
	}
	run, size, here := w.run, w.viewpoint.Size, w.run.Position()
	there := run.Before(here, size)
	if command == "step" {
		there = run.Stop(run.Count(here+1, size), size)
	}
	if there == here || there == run.Len() && run.Ending() == nil {
		return Reply{}
	}
	run.Seek(there)
	defer run.Seek(here)
	viewpoint := w.viewpoint
	viewpoint.Pool = timeline.NoPool
	scene := view.NewScene(run, w.lines, w.catalog, viewpoint)
	reply := Reply{Panels: map[string]string{}, Facts: w.facts}
	for _, name := range w.shown {
		if draw := view.Panels[name]; draw != nil && name != "lanes" {
			if html := view.HTML(draw(scene)); html != w.sent[name] {
				reply.Panels[name] = html
			}
		}
	}
	w.addFacts(scene)
	reply.Facts["peeked"] = command
	return reply
}
