// Package locale holds everything Poolscope says, in each of its languages.
//
// A language is a folder under text/ of "key = sentence" lines. A sentence
// names its values as {0}, {1} or {name}.
package locale

import "strings"

// Catalog maps a key to its sentence in one language.
type Catalog map[string]string

// Parse reads "key = sentence" lines and skips blank lines and # comments.
func Parse(source string) Catalog {
	catalog := Catalog{}
	for line := range strings.Lines(source) {
		if key, sentence, ok := strings.Cut(line, " = "); ok && line[0] != '#' {
			catalog[strings.TrimSpace(key)] = strings.TrimSpace(sentence)
		}
	}
	return catalog
}

// Format fills {0} to {9} in the sentence for key. An unknown key reads as itself.
func (c Catalog) Format(key string, values ...string) string {
	sentence, ok := c[key]
	if !ok {
		return strings.Join(append([]string{key}, values...), " ")
	}
	var text strings.Builder
	Split(sentence, func(literal string) { text.WriteString(literal) }, func(slot string) {
		if len(slot) == 1 && int(slot[0]-'0') < len(values) {
			text.WriteString(values[slot[0]-'0'])
		} else {
			text.WriteString("{" + slot + "}")
		}
	})
	return text.String()
}

// Split walks a sentence, passing on its literal text and the names between braces.
// A brace that is followed by no name, as in quoted Java, is literal.
func Split(sentence string, literal, slot func(string)) {
	for {
		before, rest, opened := strings.Cut(sentence, "{")
		if !opened {
			literal(sentence)
			return
		}
		name, after, closed := strings.Cut(rest, "}")
		if !closed || name == "" || strings.ContainsAny(name, " {") {
			literal(before + "{")
			sentence = rest
			continue
		}
		literal(before)
		slot(name)
		sentence = after
	}
}
