package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"poolscope/internal/java"
	"poolscope/internal/java/syntax"
	"poolscope/internal/locale"
	"poolscope/internal/textfile"
	"poolscope/internal/view"
)

// mostFileBytes is far past the limit on a program's size. It only keeps a wrong file out of memory.
const mostFileBytes = 16 << 20

// sourceFlags says which Java to read and how.
type sourceFlags struct {
	Files    []string `arg:"" name:"file" help:"Java files: classes, a lone main or bare statements. Use - for standard input."`
	JDK      int      `name:"jdk" enum:"8,11,17,25" default:"25" help:"The JDK to model: ${enum}."`
	Encoding string   `default:"utf-8" help:"The encoding of the files, such as gbk or euc-kr."`
	Lang     string   `enum:"en,zh,ko" default:"en" help:"The language of messages: ${enum}."`
}

func (s *sourceFlags) read(name string, stdin io.Reader) (string, error) {
	from := stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer file.Close()
		from = file
	}
	content, err := io.ReadAll(io.LimitReader(from, mostFileBytes))
	if err != nil {
		return "", err
	}
	if len(content) == mostFileBytes {
		return "", fmt.Errorf("%s is too large: a program may have %d KB", name, syntax.MaxSourceBytes>>10)
	}
	text, err := textfile.Decode(content, s.Encoding)
	if mismatch, ok := errors.AsType[*textfile.Mismatch](err); ok {
		return "", errors.New(name + ": " + locale.Load(s.Lang).Format("problem.encoding", fmt.Sprint(mismatch.Line), mismatch.Encoding))
	}
	return text, err
}

func (s *sourceFlags) compile(env *Environment) (*java.Program, error) {
	var files []java.File
	for _, name := range s.Files {
		text, err := s.read(name, env.Stdin)
		if err != nil {
			return nil, err
		}
		files = append(files, java.File{Name: name, Text: text})
	}
	program, err := java.Compile(files, s.JDK)
	mistake, located := errors.AsType[*syntax.Error](err)
	if !located {
		return program, err
	}
	reason := view.Text(view.Reason(locale.Load(s.Lang), mistake)...)
	fmt.Fprintf(env.Stderr, "%s:%d:%d: %s\n", mistake.File, mistake.Line, mistake.Column, reason)
	if i := slices.IndexFunc(files, func(f java.File) bool { return f.Name == mistake.File }); i >= 0 {
		fmt.Fprint(env.Stderr, excerpt(files[i].Text, mistake))
	}
	return nil, exit(statusRefused)
}

// excerpt is the part of a line around a mistake, with carets under it.
func excerpt(text string, mistake *syntax.Error) string {
	const context = 80
	lines := strings.Split(text, "\n")
	if mistake.Line < 1 || mistake.Line > len(lines) {
		return ""
	}
	line := []rune(strings.TrimRight(lines[mistake.Line-1], "\r"))
	at := min(max(mistake.Column-1, 0), len(line))
	from := max(0, at-context)
	var margin strings.Builder
	for _, r := range line[from:at] {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\t':
			margin.WriteByte('\t')
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			margin.WriteString("  ")
		default:
			margin.WriteByte(' ')
		}
	}
	shown := string(line[from:min(len(line), at+context)])
	return "    " + shown + "\n    " + margin.String() + strings.Repeat("^", min(max(mistake.Length, 1), context)) + "\n"
}
