// Package syntax turns Java, as people write and paste it, into a tree.
// Every position refers to the text as it was given.
package syntax

import (
	"sort"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// Limits on input. Deep recursion cannot be recovered from in a browser.
const (
	MaxSourceBytes = 256 << 10
	MaxNesting     = 200
)

// Source is one text of Java in UTF-8. It may hold several files pasted together.
type Source struct{ Name, Text string }

// Span is a range of bytes in a source.
type Span struct{ Start, End int }

// Range returns the span itself. It makes every node that embeds a Span a Node.
func (s Span) Range() Span { return s }

// Node is anything with a place in the source.
type Node interface{ Range() Span }

// Error is a reason to refuse a program. Key names a sentence of the locale catalog and Args fills it.
type Error struct {
	File         string
	Line, Column int // from 1; columns count characters
	Length       int // in characters, within the line, at least 1
	Key          string
	Args         []string
}

// Error returns the place, key and arguments, for logs and tests.
func (e *Error) Error() string {
	place := e.File + ":" + strconv.Itoa(e.Line) + ":" + strconv.Itoa(e.Column) + ":"
	return strings.Join(append([]string{place, e.Key}, e.Args...), " ")
}

// Catch, when deferred, stores in err the *Error that Fail raised.
func Catch(err *error) {
	switch raised := recover().(type) {
	case nil:
	case *Error:
		*err = raised
	default:
		panic(raised)
	}
}

// File is a parsed source. It is safe for concurrent use.
type File struct {
	Source
	Units []*Unit

	indexLines sync.Once
	lines      []Span
}

// Line returns the 1-based line of a byte offset.
func (f *File) Line(offset int) int {
	f.indexLines.Do(func() { f.lines = splitLines(f.Text) })
	return sort.Search(len(f.lines), func(i int) bool { return f.lines[i].Start > offset })
}

// Fail abandons the work on a program by raising an *Error, which Catch receives.
func (f *File) Fail(at Node, key string, args ...string) {
	span := at.Range()
	line := f.Line(span.Start)
	before := strings.TrimPrefix(f.Text[f.lines[line-1].Start:span.Start], byteOrderMark)
	marked := f.Text[span.Start:min(span.End, lineEnd(f.Text, span.Start))]
	panic(&Error{
		File: f.Name, Line: line, Column: utf8.RuneCountInString(before) + 1,
		Length: max(utf8.RuneCountInString(marked), 1), Key: "java." + key, Args: args,
	})
}

const byteOrderMark = "\uFEFF"

// lineEnd returns the offset of the first line break from offset on, or the length of the text.
func lineEnd(text string, offset int) int {
	for offset < len(text) && text[offset] != '\n' && text[offset] != '\r' {
		offset++
	}
	return offset
}

// splitLines returns each line without its LF, CRLF or CR. There is always at least one.
func splitLines(text string) []Span {
	lines := make([]Span, 0, strings.Count(text, "\n")+1)
	for start := 0; ; {
		end := lineEnd(text, start)
		lines = append(lines, Span{start, end})
		if end == len(text) {
			return lines
		}
		start = end + 1
		if strings.HasPrefix(text[end:], "\r\n") {
			start++
		}
	}
}
