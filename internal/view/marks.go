package view

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"poolscope/internal/java"
)

const mostMarked = 64

// marks lies over the program: where each thread is, the values on the mover's line, and breakpoints.
func (s *Scene) marks() []Item {
	marks := map[int]*Item{}
	at := func(line int) *Item {
		if marks[line] == nil {
			// The unseen copy of the line puts what follows it just past the line's end.
			marks[line] = &Item{Kind: "mark", Key: number(line), Start: float64(line - 1), Children: []Item{leaf("ghost", s.line(line))}}
		}
		return marks[line]
	}
	badges := map[int][]Item{}
	threads, unmarked := s.liveThreads(mostMarked)
	for _, t := range threads {
		stack := s.stack(t)
		if len(stack) == 0 || s.focus < 0 {
			continue
		}
		line := stack[0].Line
		if t.ID == s.told.Thread {
			if s.told.LineNumber != 0 {
				line = s.told.LineNumber
			}
			mark := at(line)
			mark.State, mark.Thread = "current", t.ID
			mark.add(leaf("live", liveValues(stack[0].Locals)))
		}
		badges[line] = append(badges[line], s.badge(t.ID))
	}
	for line, here := range badges {
		if len(here) > mostBadges {
			slices.SortStableFunc(here, func(a, b Item) int { return len(b.State) - len(a.State) })
			more := "+" + number(len(here)-mostBadges+1)
			if unmarked > 0 {
				more += "…"
			}
			here = append(here[:mostBadges-1], leaf("more", more))
		}
		at(line).add(group("aside", here...).when(fitsInIndent(s.line(line), here), "inset"))
	}
	for line := range s.Breakpoints.Lines {
		*at(line) = at(line).when(true, "breakpoint")
	}
	var items []Item
	for _, line := range slices.Sorted(maps.Keys(marks)) {
		items = append(items, *marks[line])
	}
	return items
}

// fitsInIndent reports whether badges had better stand before a long line than over its end.
func fitsInIndent(line string, badges []Item) bool {
	const long, padding, tab = 42, 2, "    "
	line = strings.ReplaceAll(line, "\t", tab)
	indent := len(line) - len(strings.TrimLeft(line, " "))
	return len(line) > long && len(Text(badges...))+padding*len(badges) <= indent+1
}

// liveValues shows the innermost few locals that are short enough to read in passing, and are plain values, not objects.
func liveValues(locals []java.Local) string {
	const longest, most = 14, 3
	var values []string
	for _, local := range locals {
		if first, _ := utf8.DecodeRuneInString(local.Value); len(local.Value) <= longest && !unicode.IsUpper(first) && !strings.Contains(local.Value, "[") {
			values = append(values, local.Name+" = "+local.Value)
		}
	}
	return strings.Join(values[max(0, len(values)-most):], ", ")
}
