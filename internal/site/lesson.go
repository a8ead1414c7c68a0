package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"poolscope/internal/locale"
	"poolscope/internal/textfile"
)

// lesson is one Markdown file on its way to being a page.
type lesson struct {
	*page
	Slug, Summary, Track string
	Number               int
	// Exercises names the questions and goals, as the learner's progress does.
	Exercises  []string
	Interviews []interview
	terms      []term
	sections   []section

	file      string
	markdown  []byte
	converter goldmark.Markdown
	frames    map[string]*frame
	// blocks holds the HTML that stands for each of the lesson's own fenced blocks, and words their text.
	blocks map[ast.Node]string
	words  map[ast.Node]string
	// within is the block being expanded, and proseError the first mistake in its Markdown.
	within     ast.Node
	proseError error
	// shownElsewhere says that the block is gathered onto a page of the whole course.
	shownElsewhere bool
}

func (e *edition) readLessons() ([]*lesson, error) {
	folders, err := fs.ReadDir(e.Builder.Lessons, ".")
	if err != nil {
		return nil, err
	}
	var lessons []*lesson
	for _, folder := range folders {
		// A lesson that lacks this language is shown in one that it has.
		for _, language := range slices.Insert(locale.Languages(), 0, e.Language) {
			file := path.Join(folder.Name(), language+".md")
			if _, err := fs.Stat(e.Builder.Lessons, file); err != nil {
				continue
			}
			l, err := e.readLesson(file)
			if err != nil {
				return nil, err
			}
			if i := slices.IndexFunc(lessons, func(other *lesson) bool { return other.Slug == l.Slug }); i >= 0 {
				return nil, fmt.Errorf("%s and %s would both be at %s: rename one folder", lessons[i].file, file, l.address)
			}
			lessons = append(lessons, l)
			break
		}
	}
	if len(lessons) == 0 {
		return nil, errors.New("no lesson found: each is a folder that holds en.md, zh.md or ko.md")
	}
	return lessons, nil
}

func (e *edition) readText(file string) (string, error) {
	content, err := fs.ReadFile(e.Builder.Lessons, file)
	if err != nil {
		return "", err
	}
	decoded, err := textfile.Decode(content, "utf-8")
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	return decoded, nil
}

func (e *edition) readLesson(file string) (*lesson, error) {
	markdown, err := e.readText(file)
	if err != nil {
		return nil, err
	}
	slug := unnumbered(path.Dir(file))
	l := &lesson{
		page: e.page("lesson", "lessons/"+slug+"/", slug), Slug: slug,
		file: file, frames: map[string]*frame{}, blocks: map[ast.Node]string{}, words: map[ast.Node]string{},
	}
	l.Lesson, l.converter = l, newConverter(l)
	if err := l.readFrontMatter(strings.ReplaceAll(markdown, "\r\n", "\n")); err != nil {
		return nil, fmt.Errorf("%s:1: %w", file, err)
	}
	document := l.converter.Parser().Parse(text.NewReader(l.markdown))
	if heading, ok := document.FirstChild().(*ast.Heading); ok {
		l.Title, l.Summary = plainText(heading, l.markdown), plainText(heading.NextSibling(), l.markdown)
	}
	for _, blocks := range []map[string]block{widgetBlocks, otherBlocks} {
		if err := each(document, located(l, l.expand(blocks))); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(each(document, located(l, l.resolveLink)), each(document, located(l, l.copyImage))); err != nil {
		return nil, err
	}
	l.divide(document)
	var body bytes.Buffer
	err = l.converter.Renderer().Render(&body, l.markdown, document)
	l.Body = template.HTML(body.String())
	return l, err
}

// readFrontMatter leaves blank lines in its place, so that mistakes keep their line numbers.
func (l *lesson) readFrontMatter(markdown string) error {
	l.markdown = []byte(markdown)
	head, body, found := strings.Cut(markdown, "\n---\n")
	if !found || !strings.HasPrefix(head, "---\n") {
		return nil
	}
	l.markdown = []byte(strings.Repeat("\n", strings.Count(head, "\n")+2) + body)
	_, err := yamlBlock(func(l *lesson, spec struct{ Track string }) (any, error) {
		l.Track = spec.Track
		return nil, nil
	})(l, head)
	return err
}

// located gives a visitor's mistakes their file and line.
func located[N ast.Node](l *lesson, visit func(N) error) func(N) error {
	return func(node N) error {
		if err := visit(node); err != nil {
			return fmt.Errorf("%s:%d: %w", l.file, 1+bytes.Count(l.markdown[:max(node.Pos(), 0)], []byte("\n")), err)
		}
		return nil
	}
}

// divide numbers the sections, which gives each the same address in every language, and gathers their text.
func (l *lesson) divide(document ast.Node) {
	l.sections = []section{{Address: l.address, Lesson: l.Title}}
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); !ok {
			l.sections[len(l.sections)-1].Text += cmp.Or(l.words[node], plainText(node, l.markdown)) + " "
		} else if heading.Level > 1 {
			id := "part-" + strconv.Itoa(len(l.sections))
			heading.SetAttributeString("id", id)
			l.sections = append(l.sections, section{Address: l.address + "#" + id, Lesson: l.Title, Heading: plainText(heading, l.markdown)})
		}
	}
}
