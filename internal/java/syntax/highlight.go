package syntax

import "strings"

// Style is how an editor should show a piece of source.
type Style uint8

// The styles.
const (
	StyleKeyword Style = iota
	StyleType
	StyleString
	StyleNumber
	StyleComment
	StyleAnnotation
)

// String returns a lower-case name, fit for a CSS class.
func (s Style) String() string {
	return [...]string{"keyword", "type", "string", "number", "comment", "annotation"}[s]
}

// Styled is a range of bytes with a style. A comment or text block may span lines.
type Styled struct {
	Span
	Style Style
}

var tokenStyles = map[tokenKind]Style{
	keyword: StyleKeyword, number: StyleNumber, comment: StyleComment,
	character: StyleString, quoted: StyleString, textBlock: StyleString, unclosed: StyleString,
}

// softKeywords are keywords only before a name or a value.
var softKeywords = wordSet("var record yield sealed permits when")

// Highlight returns the styled ranges of any text, in order and without overlap. The rest is plain.
func Highlight(text string) []Styled {
	var ranges []Styled
	l := lexer{text: text}
	for t, next := l.scan(), l.scan(); t.kind != endOfText; t, next = next, l.scan() {
		style, styled := tokenStyles[t.kind]
		switch {
		case styled:
		case t.text == "@" && next.kind == identifier:
			style, t.End, next = StyleAnnotation, next.End, l.scan()
		case softKeywords[t.text] && next.kind != symbol:
			style = StyleKeyword
		case t.kind == identifier && looksLikeType(t.text):
			style = StyleType
		default:
			continue
		}
		ranges = append(ranges, Styled{t.Span, style})
	}
	return ranges
}

// looksLikeType accepts Future and T, but not MAX_VALUE.
func looksLikeType(name string) bool {
	return name[0] >= 'A' && name[0] <= 'Z' && (len(name) == 1 || strings.ToUpper(name) != name)
}
