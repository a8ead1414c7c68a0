package syntax

import (
	"errors"
	"strconv"
)

// Parse reads a user's source: Java files, or the looser forms that notes and blogs hold.
// The error is an *Error.
func Parse(source Source) (*File, error) {
	file := &File{Source: source}
	err := file.parsePasted(func(p *parser) { p.units() })
	return file, err
}

// ParseStatements reads a source that holds only statements.
func ParseStatements(source Source) (*File, *Block, error) {
	file := &File{Source: source}
	block := &Block{Span: Span{0, len(source.Text)}}
	err := file.parsePasted(func(p *parser) {
		for p.kind != endOfText {
			block.Stmts = append(block.Stmts, p.statement())
		}
	})
	return file, block, err
}

// ParseLibrary reads a clean Java file and leaves the bodies of its methods for later.
func ParseLibrary(source Source) (file *File, err error) {
	defer Catch(&err)
	file = &File{Source: source}
	p := newParser(file, source.Text, 0)
	p.skipBodies = true
	p.units()
	return file, nil
}

// Generate parses members that are written by this program, and places all their nodes at one span.
func (f *File) Generate(members string, at Span) *Class {
	p := &parser{file: f, lexer: lexer{text: "{" + members + "}"}, pinned: &at}
	p.token = p.peek(0)
	class := &Class{}
	p.classBody(class)
	for _, method := range class.Methods {
		method.Modifier |= Generated
	}
	return class
}

func (f *File) parsePasted(parse func(*parser)) (err error) {
	defer Catch(&err)
	if len(f.Text) > MaxSourceBytes {
		f.Fail(Span{}, "too_large", strconv.Itoa(MaxSourceBytes>>10))
	}
	code := blankNonCode(f.Text)
	func() {
		defer Catch(&err)
		parse(newParser(f, code, 0))
	}()
	if refusal := (*Error)(nil); errors.As(err, &refusal) {
		if at, found := findKotlin(code); found {
			f.Fail(at, "kotlin")
		}
	}
	return err
}

// The parser descends recursively and stops at the first error. It decides by looking ahead, never by retrying.
type parser struct {
	token      // the current one
	file       *File
	lexer      lexer
	ahead      []token // the current token and those that have been looked at
	head       int     // the index of the current token in ahead
	lastEnd    int
	depth      int
	skipBodies bool
	pinned     *Span
	lambda     *Lambda // the one whose block a return would leave
	inLabel    bool    // "->" ends a case label here, and starts no lambda
}

func newParser(file *File, code string, offset int) *parser {
	p := &parser{file: file, lexer: lexer{code, offset}, lastEnd: offset}
	p.token = p.peek(0)
	return p
}

// peek returns the token n places after the current one.
func (p *parser) peek(n int) token {
	for p.head+n >= len(p.ahead) {
		t := p.lexer.next()
		if p.pinned != nil {
			t.Span = *p.pinned
		}
		p.ahead = append(p.ahead, t)
	}
	return p.ahead[p.head+n]
}

// take returns the current token and moves on.
func (p *parser) take() token {
	taken := p.token
	p.lastEnd = taken.End
	if p.head++; p.head == len(p.ahead) {
		p.ahead, p.head = p.ahead[:0], 0
	}
	p.token = p.peek(0)
	return taken
}

func (p *parser) accept(text string) bool {
	if p.text != text {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(text string) {
	if p.accept(text) {
		return
	}
	if p.kind == stray || p.kind == unclosed || p.text == "..." {
		p.unexpected()
	}
	// What is missing belongs after the last token, which may be lines above the next one.
	at := Span{p.lastEnd, p.lastEnd}
	if p.kind == endOfText {
		p.file.Fail(at, "ends_early", text)
	}
	p.file.Fail(at, "expected", text, p.text)
}

func (p *parser) unexpected() {
	switch {
	case p.kind == endOfText:
		p.file.Fail(Span{p.lastEnd, p.lastEnd}, "unfinished")
	case p.kind == unclosed:
		p.file.Fail(p.Span, "unclosed_quote")
	case p.text == "..." || p.text == "…":
		p.file.Fail(p.Span, "ellipsis")
	}
	p.file.Fail(p.Span, "unexpected", p.text)
}

func (p *parser) ident() Ident {
	if p.kind != identifier {
		p.unexpected()
	}
	t := p.take()
	return Ident{t.Span, t.text}
}

// from returns the span from start to the last token taken.
func (p *parser) from(start int) Span { return Span{start, max(start, p.lastEnd)} }

// nest goes one level deeper and returns the depth for unnest to restore.
func (p *parser) nest() int {
	if p.depth++; p.depth > MaxNesting {
		p.file.Fail(p.Span, "too_deep", strconv.Itoa(MaxNesting))
	}
	return p.depth - 1
}

func (p *parser) unnest(depth int) { p.depth = depth }

// separated parses one or more items with a separator between them.
func separated[T any](p *parser, separator string, item func() T) []T {
	items := []T{item()}
	for p.accept(separator) {
		items = append(items, item())
	}
	return items
}

// parenthesized parses a list, perhaps empty, between parentheses.
func parenthesized[T any](p *parser, item func() T) (items []T) {
	p.expect("(")
	if p.text != ")" {
		items = separated(p, ",", item)
	}
	p.expect(")")
	return items
}

// untilBrace calls item until a closing brace, which it takes.
func (p *parser) untilBrace(item func()) {
	for p.text != "}" && p.kind != endOfText {
		item()
	}
	p.expect("}")
}
