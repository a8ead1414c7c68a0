// Package site builds Poolscope as static files with relative links, and serves them.
package site

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"poolscope/internal/locale"
	"poolscope/internal/timeline"
)

// Builder holds what a site is made from.
type Builder struct {
	// Sources is the project's tree, for its templates and examples.
	Sources fs.FS
	Assets  Files
	// Lessons holds a folder per lesson.
	Lessons fs.FS
	// Live makes pages reload when the server says that a lesson has changed.
	Live bool
}

// page is what a template is given.
type page struct {
	*edition
	Kind, Title string
	// address is the page's folder below its language, and Root the way back up to the site's root.
	address, Root string
	Widget        *frame
	Body          template.HTML
	// Previous and Next are a lesson's neighbours.
	Previous, Next *lesson
	Lesson         *lesson
}

// edition is the site in one language.
type edition struct {
	*build
	Language string
	catalog  locale.Catalog
	Lessons  []*lesson
}

type build struct {
	Builder
	templates *template.Template
	assetsDir string
	catalogs  map[string]locale.Catalog
	Examples  []example
	files     Files
}

// example is a program in the playground's menu.
type example struct{ Name, Source string }

// Fragment is the address that opens the example.
func (e example) Fragment() template.URL {
	return template.URL("#code=" + strings.ReplaceAll(url.QueryEscape(e.Source), "+", "%20"))
}

// Build returns the whole site.
func (b Builder) Build() (Files, error) {
	// The folder is named by its content, so a page never meets the engine of another version.
	site := &build{Builder: b, assetsDir: "assets/" + b.Assets.digest() + "/", catalogs: map[string]locale.Catalog{}, files: Files{}}
	for name, content := range b.Assets {
		site.files[site.assetsDir+name] = content
	}
	var err error
	if site.templates, err = template.ParseFS(b.Sources, "web/templates/*.html"); err != nil {
		return nil, err
	}
	if site.Examples, err = readExamples(b.Sources); err != nil {
		return nil, err
	}
	for _, language := range locale.Languages() {
		site.catalogs[language] = locale.Load(language)
	}
	for _, language := range locale.Languages() {
		if err := (&edition{build: site, Language: language, catalog: site.catalogs[language]}).write(); err != nil {
			return nil, err
		}
	}
	return site.files, site.render("index.html", &page{edition: &edition{build: site, catalog: site.catalogs["en"]}, Kind: "index"})
}

// unnumbered drops the digits that put a folder or file in order: "01-way" is "way".
func unnumbered(name string) string {
	if number, rest, _ := strings.Cut(name, "-"); strings.Trim(number, "0123456789") == "" {
		return cmp.Or(rest, name)
	}
	return name
}

func readExamples(sources fs.FS) ([]example, error) {
	names, err := fs.Glob(sources, "examples/*.java")
	examples := make([]example, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		var source []byte
		source, err = fs.ReadFile(sources, names[i])
		examples[i] = example{unnumbered(strings.TrimSuffix(path.Base(names[i]), ".java")), string(source)}
	}
	return examples, err
}

func (e *edition) write() error {
	var err error
	if e.Lessons, err = e.readLessons(); err != nil {
		return err
	}
	pages := []*page{e.page("course", "", ""), e.page("play", "play/", e.Say("nav.play")), e.page("embed", "embed/", "")}
	for _, p := range pages {
		spec := widgetSpec{ID: "widget", Panels: pagePanels[p.Kind]}
		if p.Kind == "course" {
			// It plays by itself, so it does not open by asking for a press of Step.
			spec.At = "1"
		}
		if p.Widget, err = p.newFrame(spec, e.Examples[0].Source); err != nil {
			return err
		}
	}
	pages = append(pages, e.page("glossary", "glossary/", e.Say("nav.glossary")), e.page("interview", "interview/", e.Say("nav.interview")))
	for i, l := range e.Lessons {
		if l.Number = i + 1; i > 0 {
			l.Previous, e.Lessons[i-1].Next = e.Lessons[i-1], l
		}
		pages = append(pages, l.page)
	}
	if e.files[e.Language+"/search.json"], err = e.searchIndex(); err != nil {
		return err
	}
	for _, p := range pages {
		if err := e.render(e.Language+"/"+p.address+"index.html", p); err != nil {
			return err
		}
	}
	return nil
}

var pagePanels = map[string]string{
	"course": "ctl",
	"play":   "ctl program parameters buttons output listing threads lanes movable run-to examples",
	"embed":  "ctl program parameters buttons output",
}

func (e *edition) page(kind, address, title string) *page {
	return &page{edition: e, Kind: kind, Title: title, address: address, Root: strings.Repeat("../", 1+strings.Count(address, "/"))}
}

func (b *build) render(name string, p *page) error {
	var html bytes.Buffer
	err := b.templates.ExecuteTemplate(&html, p.Kind, p)
	b.files[name] = html.Bytes()
	return err
}

// Say returns an interface string. A missing one fails the build.
func (e *edition) Say(key string) string {
	text, known := e.catalog[key]
	if !known {
		panic("no text for " + key)
	}
	return text
}

// JDKs lists the releases in the playground's menu.
func (*build) JDKs() []int { return timeline.JDKs }

// Assets is the address of the folder with the engine and the shell.
func (p *page) Assets() string { return p.Root + p.assetsDir }

type translation struct {
	Address, Tag, Name string
	Current            bool
}

// Translations lists the same page in every language.
func (p *page) Translations() (list []translation) {
	for _, language := range locale.Languages() {
		catalog := p.catalogs[language]
		list = append(list, translation{p.Root + language + "/" + p.address, catalog["language.tag"], catalog["language.name"], language == p.Language})
	}
	slices.SortFunc(list, func(a, b translation) int { return strings.Compare(a.Name, b.Name) })
	return list
}
