package parameters

import (
	"cmp"
	"slices"
	"strings"

	"poolscope/internal/java/syntax"
)

// Set returns a source text with one field of its form changed and as little else as possible.
// It reports false if there is no such field, or the value is neither a choice nor one Java expression.
func Set(source, field, value string) (string, bool) {
	f, found := Read(source)
	if !found {
		return source, false
	}
	value = strings.TrimSpace(value)
	place := slices.Index(names[:], field)
	switch {
	case field == "capacity" && takesCapacity[f.queueKind] && (value == "" || isExpression(value)):
		return f.withCapacity(value), true
	case place == queue && value != "" && value == f.queueKind:
		return source, true
	case place == queue && slices.Contains(queueNames, value):
		value = newQueue(value, f.text(f.capacity))
	}
	for _, c := range choices[place] {
		if c.name == value {
			value = c.java
		}
	}
	if place < 0 || !isExpression(value) {
		return source, false
	}
	return f.with(place, value), true
}

// isExpression rules out what would disturb the other arguments, such as "1, 2" or "2 // two".
func isExpression(value string) bool {
	call := "newFixedThreadPool(" + value + ")"
	found, ok := syntax.FindPool(call)
	return ok && len(found.Args) == 1 && found.End == len(call)
}

func (f *Form) replace(span syntax.Span, java string) string {
	return f.source[:span.Start] + java + f.source[span.End:]
}

func (f *Form) withCapacity(capacity string) string {
	if f.capacity.End == 0 || capacity == "" && f.queueKind != "ArrayBlockingQueue" {
		return f.with(queue, newQueue(f.queueKind, capacity))
	}
	return f.replace(f.capacity, cmp.Or(capacity, defaultCapacity))
}

func newQueue(kind, capacity string) string {
	if !takesCapacity[kind] {
		capacity = ""
	}
	if kind == "ArrayBlockingQueue" {
		capacity = cmp.Or(capacity, defaultCapacity)
	}
	return "new " + kind + "<>(" + capacity + ")"
}

func (f *Form) with(place int, java string) string {
	switch {
	case java == f.values[place]:
		return f.source
	case f.written[place].End != 0:
		return f.replace(f.written[place], java)
	case f.written[core].End == 0:
		values := f.values
		values[place] = java
		return f.replace(f.whole, f.spell(values))
	}
	// A new argument goes next to a written one, so that comments stay with theirs.
	if next := f.written[handler]; next.End != 0 {
		return f.replace(syntax.Span{Start: next.Start, End: next.Start}, java+","+f.gapBefore(next))
	}
	last := cmp.Or(f.written[factory], f.written[queue])
	return f.replace(syntax.Span{Start: last.End, End: last.End}, ","+f.gapBefore(last)+java)
}

// gapBefore is a new line if an argument begins one, and otherwise a space.
func (f *Form) gapBefore(argument syntax.Span) string {
	before := f.source[:argument.Start]
	if trimmed := strings.TrimRight(before, " \t"); strings.HasSuffix(trimmed, "\n") {
		return before[len(trimmed)-1:]
	}
	return " "
}

// spell writes out the constructor call that takes the place of a factory method.
func (f *Form) spell(values [7]string) string {
	lines := []string{strings.Join(values[core:queue], ", "), values[queue]}
	if values[factory] != defaultFactory {
		lines = append(lines, values[factory])
	}
	if values[handler] != defaultHandler {
		lines = append(lines, values[handler])
	}
	newline := "\n" + f.indent() + "    "
	return "new ThreadPoolExecutor(" + newline + strings.Join(lines, ","+newline) + ")"
}
