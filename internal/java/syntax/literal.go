package syntax

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func (p *parser) literal() Expr {
	literal := &Literal{Span: p.Span}
	switch {
	case p.kind == number:
		return p.number(p.Start, false)
	case p.kind == character:
		units := p.unescape(unquote(p.text))
		if len(units) != 1 {
			p.file.Fail(p.Span, "bad_character", p.text)
		}
		literal.Kind, literal.Int = CharLiteral, int64(units[0])
	case p.kind == quoted:
		literal.Kind, literal.Text = StringLiteral, p.stringValue(unquote(p.text))
	case p.kind == textBlock:
		literal.Kind, literal.Text = StringLiteral, p.stringValue(p.stripIndent(p.text[3:len(p.text)-3]))
	case p.text == "true":
		literal.Kind, literal.Int = BooleanLiteral, 1
	case p.text == "false":
		literal.Kind = BooleanLiteral
	case p.text != "null":
		p.unexpected()
	}
	p.take()
	return literal
}

// number takes the minus sign along, because 2147483648 is an int only after one.
func (p *parser) number(start int, negative bool) Expr {
	written := p.take().text
	literal := &Literal{Span: p.from(start)}
	text := strings.ToLower(strings.ReplaceAll(written, "_", ""))
	floatMarks := ".efd"
	if strings.HasPrefix(text, "0x") {
		floatMarks = ".p"
	}
	read := literal.readInteger
	if strings.ContainsAny(text, floatMarks) {
		read = literal.readFloat
	}
	if !read(text, negative) || strings.HasSuffix(written, "_") {
		p.file.Fail(literal, "bad_number", written)
	}
	return literal
}

func (l *Literal) readInteger(text string, negative bool) bool {
	bits := 32
	l.Kind = IntLiteral
	text, long := strings.CutSuffix(text, "l")
	if long {
		l.Kind, bits = LongLiteral, 64
	}
	value, err := strconv.ParseUint(text, 0, bits)
	limit := uint64(1)<<(bits-1) - 1
	if l.Int = int64(value); negative {
		l.Int, limit = -l.Int, limit+1
	}
	if !long {
		l.Int = int64(int32(l.Int))
	}
	return err == nil && !strings.HasPrefix(text, "0o") && (text[0] == '0' || value <= limit)
}

func (l *Literal) readFloat(text string, negative bool) bool {
	bits := 64
	l.Kind = DoubleLiteral
	text, single := strings.CutSuffix(text, "f")
	if single {
		l.Kind, bits = FloatLiteral, 32
	} else {
		text = strings.TrimSuffix(text, "d")
	}
	value, err := strconv.ParseFloat(text, bits)
	if l.Float = value; negative {
		l.Float = -value
	}
	return err == nil
}

// unquote drops the first and the last character, which may be typographic quotes.
func unquote(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	_, last := utf8.DecodeLastRuneInString(text)
	return text[first : len(text)-last]
}

// stripIndent removes the first line of a text block, the common indentation and trailing blanks.
func (p *parser) stripIndent(text string) string {
	const blanks = " \t\f"
	spans := splitLines(text)
	if len(spans) < 2 || strings.TrimFunc(text[:spans[0].End], isBlank) != "" {
		p.file.Fail(p.Span, "bad_text_block")
	}
	lines := make([]string, len(spans)-1)
	indent := len(text)
	for i, span := range spans[1:] {
		lines[i] = text[span.Start:span.End]
		if content := strings.TrimLeft(lines[i], blanks); content != "" || i == len(lines)-1 {
			indent = min(indent, len(lines[i])-len(content))
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line[min(indent, len(line)):], blanks)
	}
	return strings.Join(lines, "\n")
}

func (p *parser) stringValue(text string) string {
	if !strings.Contains(text, `\`) && utf8.ValidString(text) {
		return text
	}
	units := p.unescape(text)
	var value []byte
	for i := 0; i < len(units); i++ {
		r := rune(units[i])
		if i+1 < len(units) {
			if pair := utf16.DecodeRune(r, rune(units[i+1])); pair != utf8.RuneError {
				r = pair
				i++
			}
		}
		if utf16.IsSurrogate(r) {
			value = append(value, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		} else {
			value = utf8.AppendRune(value, r)
		}
	}
	return string(value)
}

const (
	escapeLetters  = `btnfrs"'\`
	escapeMeanings = "\b\t\n\f\r \"'\\"
)

// unescape returns the UTF-16 units that the inside of a literal stands for.
func (p *parser) unescape(text string) []uint16 {
	var units []uint16
	for {
		plain, rest, escaped := strings.Cut(text, `\`)
		units = append(units, utf16.Encode([]rune(plain))...)
		if !escaped {
			return units
		}
		if rest == "" {
			p.file.Fail(p.Span, "bad_escape", `\`)
		}
		text = rest[1:]
		if i := strings.IndexByte(escapeLetters, rest[0]); i >= 0 {
			units = append(units, uint16(escapeMeanings[i]))
		} else if rest[0] != '\n' {
			var unit uint16
			unit, text = p.numericEscape(rest)
			units = append(units, unit)
		}
	}
}

// numericEscape reads u0041 or 101 and returns the text after it.
func (p *parser) numericEscape(text string) (uint16, string) {
	if hex := strings.TrimLeft(text, "u"); hex != text && len(hex) >= 4 {
		if unit, err := strconv.ParseUint(hex[:4], 16, 16); err == nil {
			return uint16(unit), hex[4:]
		}
	}
	for n := min(3, len(text)); n > 0; n-- {
		if unit, err := strconv.ParseUint(text[:n], 8, 8); err == nil {
			return uint16(unit), text[n:]
		}
	}
	letter, _ := utf8.DecodeRuneInString(text)
	p.file.Fail(p.Span, "bad_escape", `\`+string(letter))
	return 0, ""
}
