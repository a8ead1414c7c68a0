package site

import (
	"cmp"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// newConverter leaves raw HTML out, as goldmark does unless told otherwise.
func newConverter(l *lesson) goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.CJK),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(l, 100))),
	)
}

// RegisterFuncs makes the lesson goldmark's renderer of fenced blocks.
func (l *lesson) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindFencedCodeBlock, func(out util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		html, own := l.blocks[node]
		if fence := node.(*ast.FencedCodeBlock); !own {
			html = string(highlighted(string(fence.Language(source)), string(fence.Lines().Value(source))))
		}
		_, err := out.WriteString(html)
		return ast.WalkContinue, err
	})
}

// each visits the nodes of one type.
func each[N ast.Node](root ast.Node, visit func(N) error) error {
	return ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if wanted, ok := node.(N); ok && entering {
			return ast.WalkContinue, visit(wanted)
		}
		return ast.WalkContinue, nil
	})
}

func plainText(node ast.Node, source []byte) string {
	var words strings.Builder
	if node != nil {
		_ = each(node, func(t *ast.Text) error {
			if words.Write(t.Value(source)); t.SoftLineBreak() || t.NextSibling() == nil && t.Parent().Type() == ast.TypeBlock {
				words.WriteByte(' ')
			}
			return nil
		})
	}
	return strings.TrimSpace(words.String())
}

// index adds to the searchable text of the block being expanded.
func (l *lesson) index(words string) { l.words[l.within] += words + " " }

// prose renders Markdown that stands inside a block.
func (l *lesson) prose(markdown string) template.HTML {
	return l.renderWith(l.converter.Parser(), markdown)
}

func (l *lesson) renderWith(p parser.Parser, markdown string) template.HTML {
	source := []byte(markdown)
	document := p.Parse(text.NewReader(source))
	l.index(plainText(document, source))
	var html strings.Builder
	l.proseError = cmp.Or(l.proseError, each(document, l.resolveLink), each(document, l.copyImage), l.converter.Renderer().Render(&html, source, document))
	return template.HTML(html.String())
}

// phraseParser knows no block but the paragraph, so that a choice such as "16." does not become a list.
var phraseParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(parser.DefaultInlineParsers()...),
)

// phrase is prose of one paragraph, without the paragraph around it.
func (l *lesson) phrase(markdown string) template.HTML {
	return template.HTML(strings.TrimSuffix(strings.TrimPrefix(string(l.renderWith(phraseParser, markdown)), "<p>"), "</p>\n"))
}
