package view

import "strings"

const (
	mostOutputLines = 400
	mostPrintBytes  = 40_000
)

// output keeps times and threads out of the text, so that copying it gives just what the program printed.
func (s *Scene) output() []Item {
	printed := s.run.Output(s.position)
	first := len(printed)
	for lines := 0; first > 0 && lines < mostOutputLines && len(printed)-first < 20*mostOutputLines; first-- {
		lines += strings.Count(printed[first-1].Value.Text, "\n")
	}
	var rows []Item
	if first > 0 {
		rows = append(rows, leaf("more", s.say("output.earlier")))
	}
	fresh, open := s.run.Before(s.position, s.Size), false
	for i, entry := range printed[first:] {
		p := entry.Value
		if !open || p.Stderr != strings.Contains(rows[len(rows)-1].State, "stderr") {
			row := group("row", Item{Kind: "stamp", Value: s.clock(s.run.TimeAt(int(entry.At)))},
				Item{Kind: "author", Thread: p.Thread, Value: s.tag(p.Thread).Text}, group("printed"))
			rows = append(rows, row.keyed(number(first+i)).when(p.Stderr, "stderr").when(int(entry.At) > fresh, "fresh"))
		}
		text := p.Text
		if len(text) > mostPrintBytes {
			text = strings.ToValidUTF8(text[:mostPrintBytes], "") + "…\n"
		}
		rows[len(rows)-1].Children[2].add(plain(text))
		open = !strings.HasSuffix(text, "\n")
	}
	return rows
}
