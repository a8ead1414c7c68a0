package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"go.yaml.in/yaml/v3"

	"poolscope/internal/view"
)

// A block turns the content of a fence into the data of the template that has its name.
type block func(l *lesson, content string) (any, error)

// yamlBlock reads a block's content into a spec, and refuses keys that the spec lacks.
func yamlBlock[Spec any](expand func(*lesson, Spec) (any, error)) block {
	return func(l *lesson, content string) (any, error) {
		var spec Spec
		decoder := yaml.NewDecoder(strings.NewReader(content))
		decoder.KnownFields(true)
		if err := decoder.Decode(&spec); errors.Is(err, io.EOF) {
			return nil, errors.New("the block is empty")
		} else if err != nil {
			return nil, err
		}
		return expand(l, spec)
	}
}

// Widgets are expanded first, because the other blocks refer to them.
var (
	widgetBlocks = map[string]block{"widget": yamlBlock((*lesson).widget), "bits": yamlBlock((*lesson).bits)}
	otherBlocks  = map[string]block{
		"question": yamlBlock((*lesson).question), "goal": yamlBlock((*lesson).goal), "belief": yamlBlock((*lesson).belief),
		"interview": yamlBlock((*lesson).interview), "terms": yamlBlock((*lesson).defineTerms), "recorded": yamlBlock((*lesson).recorded),
		"notes": func(l *lesson, content string) (any, error) { return l.prose(content), nil },
	}
)

// blockView is what a block's template is given.
type blockView struct {
	*page
	Block any
}

func (l *lesson) expand(blocks map[string]block) func(*ast.FencedCodeBlock) error {
	return func(fence *ast.FencedCodeBlock) error {
		name := string(fence.Language(l.markdown))
		if blocks[name] == nil {
			return nil
		}
		l.within, l.shownElsewhere = fence, name == "interview" || name == "terms"
		defer func() { l.shownElsewhere = false }()
		data, err := blocks[name](l, string(fence.Lines().Value(l.markdown)))
		if err = errors.Join(err, l.proseError); err != nil {
			return err
		}
		if _, isWidget := data.(*frame); !isWidget {
			data = blockView{l.page, data}
		}
		var html strings.Builder
		err = l.templates.ExecuteTemplate(&html, name+"-block", data)
		l.blocks[fence] = html.String()
		return err
	}
}

func highlighted(language, code string) template.HTML {
	items := []view.Item{{Text: code}}
	// Kotlin's strings, numbers, comments and types are written as Java's are.
	if language == "java" || language == "kotlin" {
		items = view.Highlighted(code)
	}
	return template.HTML(`<pre tabindex="0"><code>` + view.HTML(items) + "</code></pre>\n")
}

func (l *lesson) readBeside(name string) (string, error) {
	return l.readText(path.Join(path.Dir(l.file), name))
}

func (l *lesson) keep(f *frame) (*frame, error) {
	if f.ID == "" || l.frames[f.ID] != nil {
		return nil, errors.New("this widget needs an id of its own")
	}
	l.frames[f.ID] = f
	return f, nil
}

func (l *lesson) widget(spec widgetSpec) (any, error) {
	spec.ID = cmp.Or(spec.ID, strings.TrimSuffix(spec.Program, ".java"))
	for _, panel := range strings.Fields(spec.Panels) {
		if !slices.Contains(lessonPanels, panel) {
			return nil, fmt.Errorf("no panel is called %q; there are %s", panel, strings.Join(lessonPanels, ", "))
		}
	}
	if spec.Program == "" {
		return nil, errors.New("a widget needs a program")
	}
	source, err := l.readBeside(spec.Program)
	if err != nil {
		return nil, err
	}
	f, err := l.newFrame(spec, source)
	if err != nil {
		return nil, err
	}
	return l.keep(f)
}

func (l *lesson) bits(spec struct {
	ID    string
	Value int64
}) (any, error) {
	return l.keep(l.newBits(spec.ID, spec.Value))
}

func (l *lesson) recorded(spec struct{ Program string }) (any, error) {
	source, err := l.readBeside(spec.Program)
	output, unrecorded := l.readBeside(strings.TrimSuffix(spec.Program, ".java") + ".out")
	return struct{ Code, Output template.HTML }{highlighted("java", source), highlighted("", output)}, errors.Join(err, unrecorded)
}

// visit moves a widget to "WIDGET/MOMENT" and checks a claim there. It returns the widget and the number of the stop.
func (l *lesson) visit(target, claim string) (*frame, int, error) {
	if unescaped, err := url.PathUnescape(target); err == nil {
		target = unescaped
	}
	id, moment, _ := strings.Cut(target, "/")
	f := l.frames[id]
	if f == nil {
		return nil, 0, fmt.Errorf("no widget has the id %q", id)
	}
	stop, err := f.goTo(cmp.Or(moment, "0"))
	if err == nil && claim != "" {
		err = f.check(claim)
	}
	return f, stop, err
}

// resolveLink makes "#WIDGET/MOMENT" drive that widget. Without scripts it still leads to it. Its title is a claim.
func (l *lesson) resolveLink(link *ast.Link) error {
	if address, err := url.Parse(string(link.Destination)); l.shownElsewhere && (err != nil || !address.IsAbs()) {
		return errors.New("this block also shows on another page, so its links must be full addresses")
	}
	target, local := strings.CutPrefix(string(link.Destination), "#")
	if !local || !strings.Contains(target, "/") {
		return nil
	}
	f, stop, err := l.visit(target, string(link.Title))
	if err != nil {
		return err
	}
	link.Destination, link.Title = []byte("#"+f.ID), nil
	link.SetAttributeString("data-drive", f.ID)
	link.SetAttributeString("data-step", strconv.Itoa(stop))
	return nil
}

// copyImage puts a picture from the lesson's folder beside its page.
func (l *lesson) copyImage(image *ast.Image) error {
	address, err := url.Parse(string(image.Destination))
	if err != nil || address.Scheme != "" || address.Host != "" {
		return err
	}
	name := path.Clean(address.Path)
	if !fs.ValidPath(name) {
		return fmt.Errorf("the image %s must be inside the lesson's folder", name)
	}
	l.files[l.Language+"/"+l.address+name], err = fs.ReadFile(l.Builder.Lessons, path.Join(path.Dir(l.file), name))
	return err
}

// With lets a page's template show a block outside its lesson.
func (p *page) With(block any) any { return blockView{p, block} }
