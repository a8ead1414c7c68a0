package syntax

import (
	"strconv"
	"strings"
)

// blankNonCode overwrites with spaces what came along with the code: Markdown around fences, captions
// and line numbers. Every byte keeps its offset.
func blankNonCode(text string) string {
	page := pasted{text: []byte(text), lines: splitLines(text)}
	blocks := [][]Span{page.lines}
	if hasFence(text) {
		blocks = page.blankMarkdown()
	}
	for _, block := range blocks {
		page.blankCaptions(block)
		page.blankNumberColumn(block)
		page.blankLineNumbers(block)
	}
	return string(page.text)
}

const fence = "```"

// hasFence tells a fence from backticks within a comment or text block.
func hasFence(text string) bool {
	if !strings.Contains(text, fence) {
		return false
	}
	l := lexer{text: text}
	for t := l.next(); t.kind != endOfText; t = l.next() {
		if strings.HasPrefix(text[t.Start:], fence) {
			return true
		}
	}
	return false
}

type pasted struct {
	text  []byte
	lines []Span
}

func (p *pasted) content(line Span) string {
	return strings.TrimFunc(string(p.text[line.Start:line.End]), isBlank)
}

func (p *pasted) blank(spans ...Span) {
	for _, span := range spans {
		for i := span.Start; i < span.End; i++ {
			p.text[i] = ' '
		}
	}
}

// blankMarkdown keeps the blocks marked as Java, or else the first block, and returns their lines.
func (p *pasted) blankMarkdown() [][]Span {
	var fences []int
	for i, line := range p.lines {
		if strings.HasPrefix(p.content(line), fence) {
			fences = append(fences, i)
		}
	}
	if len(fences) == 0 {
		return [][]Span{p.lines}
	}
	if first := p.lines[fences[0]]; len(fences) == 1 && p.content(first) == fence && strings.Contains(string(p.text[:first.Start]), ";") {
		p.blank(p.lines[fences[0]:]...) // only the closing fence was copied
		return [][]Span{p.lines[:fences[0]]}
	}
	fences = append(fences, len(p.lines))
	var blocks [][]Span
	for i := 0; i+1 < len(fences); i += 2 {
		label := strings.Fields(strings.ToLower(strings.TrimLeft(p.content(p.lines[fences[i]]), "`")))
		if len(label) > 0 && label[0] == "java" {
			blocks = append(blocks, p.lines[fences[i]+1:fences[i+1]])
		}
	}
	if blocks == nil {
		blocks = [][]Span{p.lines[fences[0]+1 : fences[1]]}
	}
	original := string(p.text)
	p.blank(p.lines...)
	for _, block := range blocks {
		for _, line := range block {
			copy(p.text[line.Start:], original[line.Start:line.End])
		}
	}
	return blocks
}

func (p *pasted) filled(lines []Span) []Span {
	var filled []Span
	for _, line := range lines {
		if p.content(line) != "" {
			filled = append(filled, line)
		}
	}
	return filled
}

// copyButtons are the labels that sites put on a block of code, and that get copied with it.
var copyButtons = []string{"复制代码", "Copy code", "코드 복사"}

// blankCaptions removes the name of the language and the label of a copy button from either end of the code.
func (p *pasted) blankCaptions(lines []Span) {
	lines = p.filled(lines)
	if len(lines) > 1 && strings.EqualFold(p.content(lines[0]), "java") {
		p.blank(lines[0])
		lines = lines[1:]
	}
	if len(lines) == 0 {
		return
	}
	first, last := lines[0], lines[len(lines)-1]
	for _, label := range copyButtons {
		if before, _, found := strings.Cut(string(p.text[first.Start:first.End]), label); found && (before == "" || before == "java") {
			p.blank(Span{first.Start, first.Start + len(before) + len(label)})
		}
		if strings.HasSuffix(string(p.text[last.Start:last.End]), label) {
			p.blank(Span{last.End - len(label), last.End})
		}
	}
}

// blankNumberColumn removes the lines 1, 2, 3... that some sites put before or after the code.
func (p *pasted) blankNumberColumn(lines []Span) {
	lines = p.filled(lines)
	counted := func(column []Span) int {
		n := 0
		for n < len(column) && p.content(column[n]) == strconv.Itoa(n+1) {
			n++
		}
		return n
	}
	if n := counted(lines); n > 0 && n < len(lines) && !strings.HasPrefix(p.content(lines[n]), strconv.Itoa(n+1)) {
		p.blank(lines[:n]...)
	} else if len(lines) > 0 {
		n, _ := strconv.Atoi(p.content(lines[len(lines)-1]))
		if n > 0 && n < len(lines) && counted(lines[len(lines)-n:]) == n {
			p.blank(lines[len(lines)-n:]...)
		}
	}
}

// blankLineNumbers removes a number from the start of each line, if all lines have one and they rise.
// No Java program starts with a digit, so code is never mistaken for this.
func (p *pasted) blankLineNumbers(lines []Span) {
	var prefixes []Span
	previous := -1
	for _, line := range p.filled(lines) {
		text := strings.TrimLeftFunc(string(p.text[line.Start:line.End]), isBlank)
		rest := strings.TrimLeftFunc(text, isDigit)
		n, err := strconv.Atoi(text[:len(text)-len(rest)])
		if err != nil || n <= previous {
			return
		}
		previous = n
		prefixes = append(prefixes, Span{line.Start, line.End - len(rest)})
	}
	// A mark belongs to the numbers only if every number has it: a line of code may start with "." too.
	for _, mark := range []string{".", ":", "|", " |", ")", "、"} {
		all := true
		for _, prefix := range prefixes {
			all = all && string(p.text[prefix.End:min(prefix.End+len(mark), len(p.text))]) == mark
		}
		for i := 0; all && i < len(prefixes); i++ {
			prefixes[i].End += len(mark)
		}
	}
	p.blank(prefixes...)
}

// findKotlin returns the first "fun name" or "val name", which Java never has.
func findKotlin(code string) (Span, bool) {
	tokens := tokenize(code)
	for i := 1; i < len(tokens); i++ {
		if word := tokens[i-1].text; (word == "fun" || word == "val") && tokens[i].kind == identifier {
			return tokens[i-1].Span, true
		}
	}
	return Span{}, false
}
