package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"go.yaml.in/yaml/v3"

	"poolscope/internal/view"
)

func (l *lesson) expandBlock(block *ast.FencedCodeBlock) (err error) {
	content := string(block.Lines().Value(l.markdown))
	code := []view.Item{{Text: content}}
	switch string(block.Language(l.markdown)) {
	case "widget":
		l.blocks[block], err = l.widget(content)
		return err
	case "question":
		l.blocks[block], err = l.question(content)
		return err
	case "java":
		code = view.Highlighted(content)
	}
	l.blocks[block] = `<pre tabindex="0"><code>` + view.HTML(code) + "</code></pre>\n"
	return nil
}

func decode[T any](content string) (spec T, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(content))
	decoder.KnownFields(true)
	return spec, decoder.Decode(&spec)
}

func (l *lesson) execute(name string, data any) (string, error) {
	var html strings.Builder
	err := l.templates.ExecuteTemplate(&html, name, data)
	return html.String(), err
}

func (l *lesson) widget(content string) (string, error) {
	spec, err := decode[widgetSpec](content)
	if err != nil {
		return "", err
	}
	spec.ID = cmp.Or(spec.ID, strings.TrimSuffix(spec.Program, ".java"))
	for _, panel := range strings.Fields(spec.Panels) {
		if !slices.Contains(lessonPanels, panel) {
			return "", fmt.Errorf("no panel is called %q; there are %s", panel, strings.Join(lessonPanels, ", "))
		}
	}
	if spec.Program == "" || l.frames[spec.ID] != nil {
		return "", errors.New("a widget needs a program, and an id of its own if that program has another widget")
	}
	source, err := l.readText(path.Join(path.Dir(l.file), spec.Program))
	if err != nil {
		return "", err
	}
	if l.frames[spec.ID], err = l.newFrame(spec, source); err != nil {
		return "", err
	}
	return l.execute("widget", l.frames[spec.ID])
}

// questionSpec is a lesson's "question" block. Its texts are Markdown, and Answer counts the choices from 1.
type questionSpec struct {
	Ask     string   `yaml:"ask"`
	Choices []string `yaml:"choices"`
	Answer  int      `yaml:"answer"`
	Why     string   `yaml:"why"`
}

func (l *lesson) question(content string) (string, error) {
	spec, err := decode[questionSpec](content)
	if err != nil {
		return "", err
	}
	if spec.Answer < 1 || spec.Answer > len(spec.Choices) {
		return "", fmt.Errorf("answer must be the number of one of the %d choices", len(spec.Choices))
	}
	data := struct {
		Name     string
		Ask, Why template.HTML
		Choices  []template.HTML
		Right    int
	}{Name: "question-" + strconv.Itoa(len(l.blocks)), Ask: inline(spec.Ask), Why: inline(spec.Why), Right: spec.Answer - 1}
	for _, choice := range spec.Choices {
		data.Choices = append(data.Choices, inline(choice))
	}
	return l.execute("question", data)
}

func inline(markdown string) template.HTML {
	var html bytes.Buffer
	// Writing to memory cannot fail.
	_ = goldmark.Convert([]byte(markdown), &html)
	return template.HTML(strings.TrimSuffix(strings.TrimPrefix(html.String(), "<p>"), "</p>\n"))
}

// resolveLink makes "#WIDGET/MOMENT" drive that widget. Without scripts it still leads to it.
func (l *lesson) resolveLink(link *ast.Link) error {
	target, local := strings.CutPrefix(string(link.Destination), "#")
	id, moment, drives := strings.Cut(target, "/")
	if !local || !drives {
		return nil
	}
	if l.frames[id] == nil {
		return fmt.Errorf("no widget has the id %q", id)
	}
	stop, err := l.frames[id].stopAt(moment)
	link.Destination = []byte("#" + id)
	link.SetAttributeString("data-drive", id)
	link.SetAttributeString("data-step", strconv.Itoa(stop))
	return err
}
