package site

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"poolscope/internal/locale"
	"poolscope/internal/textfile"
)

// lesson is one Markdown file on its way to being a page.
type lesson struct {
	*page
	Slug, Summary string

	file     string
	markdown []byte
	frames   map[string]*frame
	// blocks holds the HTML that stands for each fenced block.
	blocks map[ast.Node]string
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
		file: file, markdown: []byte(markdown), frames: map[string]*frame{}, blocks: map[ast.Node]string{},
	}
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.CJK),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(l, 100))),
	)
	document := converter.Parser().Parse(text.NewReader(l.markdown))
	if heading, ok := document.FirstChild().(*ast.Heading); ok {
		l.Title, l.Summary = l.plainText(heading), l.plainText(heading.NextSibling())
	}
	// Links may come before the widgets that they drive.
	if err := errors.Join(each(l, document, l.expandBlock), each(l, document, l.resolveLink)); err != nil {
		return nil, err
	}
	var body bytes.Buffer
	err = converter.Renderer().Render(&body, l.markdown, document)
	l.Body = template.HTML(body.String())
	return l, err
}

// each visits the nodes of one type, and gives a mistake its file and line.
func each[N ast.Node](l *lesson, document ast.Node, visit func(N) error) error {
	return ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if wanted, ok := node.(N); ok && entering {
			if err := visit(wanted); err != nil {
				return ast.WalkStop, fmt.Errorf("%s:%d: %w", l.file, 1+bytes.Count(l.markdown[:max(node.Pos(), 0)], []byte("\n")), err)
			}
		}
		return ast.WalkContinue, nil
	})
}

func (l *lesson) plainText(node ast.Node) string {
	var words strings.Builder
	if node != nil {
		_ = each(l, node, func(t *ast.Text) error {
			if words.Write(t.Value(l.markdown)); t.SoftLineBreak() {
				words.WriteByte(' ')
			}
			return nil
		})
	}
	return words.String()
}

// RegisterFuncs makes the lesson goldmark's renderer of fenced blocks.
func (l *lesson) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindFencedCodeBlock, func(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		var err error
		if entering {
			_, err = out.WriteString(l.blocks[node])
		}
		return ast.WalkContinue, err
	})
}
