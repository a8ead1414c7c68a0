package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	identifier
	keyword
	symbol
	number
	character
	quoted
	textBlock
	comment
	unclosed // a string or character without its closing quote
	stray    // a character that has no place in Java
)

// A token's text is its source, except that full-width symbols read as ASCII
// and invisible characters are dropped from names.
type token struct {
	Span
	kind tokenKind
	text string
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var keywords = wordSet(`abstract assert boolean break byte case catch char class const continue default do double
	else enum extends false final finally float for goto if implements import instanceof int interface long native new
	null package private protected public return short static strictfp super switch synchronized this throw throws
	transient true try void volatile while`)

// Each ">" is a token of its own, since it may close type arguments. The parser joins ">>" and its kin.
var longSymbols = wordSet("... <<= << <= == != && || ++ -- += -= *= /= %= &= |= ^= -> ::")

// Those before the dot start no long symbol.
const shortSymbols = "(){}[];,@>~?.=<!:+-*/&|^%"

// The lexer never fails: what is wrong becomes a token for the parser to refuse.
type lexer struct {
	text   string
	offset int
}

// runeAt reads a character, taking the full-width form of a punctuation mark for the mark itself.
func (l *lexer) runeAt(offset int) (rune, int) {
	if offset >= len(l.text) {
		return 0, 0
	}
	if b := l.text[offset]; b < utf8.RuneSelf {
		return rune(b), 1
	}
	r, size := utf8.DecodeRuneInString(l.text[offset:])
	switch {
	case r == '。':
		r = '.'
	case r >= '！' && r <= '～' && !unicode.IsLetter(r) && !unicode.IsDigit(r):
		r += '!' - '！'
	}
	return r, size
}

func isInvisible(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) }

func isBlank(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func startsName(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || r == '_' || r == '$'
	}
	return unicode.IsLetter(r)
}

func continuesName(r rune) bool {
	return startsName(r) || isDigit(r) || r >= utf8.RuneSelf && (unicode.IsDigit(r) || unicode.IsMark(r))
}

// next returns the next token that is not a comment.
func (l *lexer) next() token {
	for {
		if t := l.scan(); t.kind != comment {
			return t
		}
	}
}

func (l *lexer) scan() token {
	r, size := l.runeAt(l.offset)
	for r == ' ' || isBlank(r) {
		l.offset += size
		r, size = l.runeAt(l.offset)
	}
	start := l.offset
	if startsName(r) {
		return l.name()
	}
	following, _ := l.runeAt(start + size)
	kind := stray
	switch {
	case size == 0:
		kind = endOfText
	case isDigit(r) || r == '.' && size == 1 && isDigit(following):
		kind = l.number()
	case r == '/' && following == '/':
		kind, l.offset = comment, lineEnd(l.text, start)
	case r == '/' && following == '*':
		kind = l.blockComment()
	case strings.HasPrefix(l.text[start:], `"""`):
		kind = l.textBlock()
	case r == '"' || r == '“' || r == '”':
		kind = l.quote(quoted, `"“”＂`)
	case r == '\'' || r == '‘' || r == '’':
		kind = l.quote(character, "'‘’＇")
	case r < utf8.RuneSelf && strings.IndexByte(shortSymbols, byte(r)) >= 0:
		return l.symbol()
	default:
		l.offset += size
	}
	return token{Span{start, l.offset}, kind, l.text[start:l.offset]}
}

func (l *lexer) name() token {
	start, invisible := l.offset, false
	for {
		r, size := l.runeAt(l.offset)
		if !continuesName(r) {
			if !isInvisible(r) {
				break
			}
			invisible = true
		}
		l.offset += size
	}
	t := token{Span{start, l.offset}, identifier, l.text[start:l.offset]}
	if invisible {
		t.text = strings.Join(strings.FieldsFunc(t.text, isInvisible), "")
	}
	if keywords[t.text] {
		t.kind = keyword
	}
	return t
}

func (l *lexer) symbol() token {
	start := l.offset
	first, size := l.runeAt(start)
	index := strings.IndexByte(shortSymbols, byte(first))
	text, end := shortSymbols[index:index+1], start+size
	if index < strings.IndexByte(shortSymbols, '.') {
		l.offset = end
		return token{Span{start, end}, symbol, text}
	}
	joined := []byte{byte(first), 0, 0}
	for n, offset := 1, end; n < len(joined); n++ {
		r, size := l.runeAt(offset)
		if r >= utf8.RuneSelf || strings.IndexByte(".<=&|+->:", byte(r)) < 0 {
			break
		}
		joined[n] = byte(r)
		offset += size
		if longSymbols[string(joined[:n+1])] {
			text, end = string(joined[:n+1]), offset
		}
	}
	l.offset = end
	return token{Span{start, end}, symbol, text}
}

// number takes everything that could belong to a number. The parser judges it.
func (l *lexer) number() tokenKind {
	exponent := byte('e')
	if rest := l.text[l.offset:]; strings.HasPrefix(rest, "0x") || strings.HasPrefix(rest, "0X") {
		exponent = 'p'
	}
	for l.offset++; l.offset < len(l.text); l.offset++ {
		b := l.text[l.offset]
		signed := (b == '+' || b == '-') && l.text[l.offset-1]|0x20 == exponent
		if b >= utf8.RuneSelf || b != '.' && !signed && !continuesName(rune(b)) {
			break
		}
	}
	return number
}

// blockComment lets an unclosed comment run to the end: notes often end in one that holds the output.
func (l *lexer) blockComment() tokenKind {
	_, after, _ := strings.Cut(l.text[l.offset+2:], "*/")
	l.offset = len(l.text) - len(after)
	return comment
}

func (l *lexer) textBlock() tokenKind {
	for l.offset += 3; l.offset < len(l.text); l.offset++ {
		if l.text[l.offset] == '\\' {
			l.offset++
		} else if strings.HasPrefix(l.text[l.offset:], `"""`) {
			l.offset += 3
			return textBlock
		}
	}
	l.offset = len(l.text)
	return unclosed
}

// quote reads a string or character. One that opens with a typographic quote closes with any of closers.
func (l *lexer) quote(kind tokenKind, closers string) tokenKind {
	_, size := l.runeAt(l.offset)
	if size == 1 {
		closers = closers[:1]
	}
	escaped := false
	for l.offset += size; l.offset < len(l.text); {
		r, size := utf8.DecodeRuneInString(l.text[l.offset:])
		if r == '\n' || r == '\r' {
			break
		}
		l.offset += size
		if !escaped && strings.ContainsRune(closers, r) {
			return kind
		}
		escaped = !escaped && r == '\\'
	}
	return unclosed
}

// skipBlock moves past the brace that closes a block whose opening brace has been read.
func (l *lexer) skipBlock() {
	for depth := 1; depth > 0 && l.offset < len(l.text); {
		switch l.text[l.offset] {
		case '{':
			depth++
		case '}':
			depth--
		case '"', '\'', '/':
			l.scan()
			continue
		}
		l.offset++
	}
}

// tokenize returns all the tokens but comments.
func tokenize(text string) []token {
	var tokens []token
	l := lexer{text: text}
	for t := l.next(); t.kind != endOfText; t = l.next() {
		tokens = append(tokens, t)
	}
	return tokens
}
