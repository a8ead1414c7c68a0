package site_test

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"poolscope/internal/locale"
	"poolscope/internal/site"
)

// Building the course also checks every claim that its lessons make.
func TestCourseBuilds(t *testing.T) {
	const mostBytes = 60_000
	files, shell := build(t, os.DirFS("../../lessons")), site.Files{}
	root, _ := filepath.Abs("../..")
	if err := site.BuildShell(root, shell); err != nil {
		t.Fatal(err)
	}
	for _, language := range locale.Languages() {
		for _, page := range []string{"", "play/", "embed/", "lessons/task-way/"} {
			if !bytes.Contains(files[language+"/"+page+"index.html"], []byte(`data-link="1.`)) {
				t.Errorf("%s/%s has no widget", language, page)
			}
		}
	}
	checkLinks(t, files)
	shared := gzipped(shell["main.css"]) + gzipped(shell["main.js"])
	for name, content := range files {
		if size := shared + gzipped(content); strings.Contains(name, "/lessons/") && size > mostBytes {
			t.Errorf("%s needs %d bytes before the engine", name, size)
		}
	}
}

func gzipped(content []byte) int {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content)
	packer.Close()
	return packed.Len()
}

func eachLesson(t *testing.T, test func(t *testing.T, folder string)) {
	folders, _ := fs.Glob(sources, "lessons/[0-9]*")
	if len(folders) == 0 {
		t.Fatal("no lessons")
	}
	for _, folder := range folders {
		t.Run(path.Base(folder), func(t *testing.T) { test(t, folder) })
	}
}

func markdown(t *testing.T, folder, language string) string {
	content, err := fs.ReadFile(sources, path.Join(folder, language+".md"))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

var (
	fenceOrHeading = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$|^#+ ")
	drivingLink    = regexp.MustCompile(`\]\(#[^)]*\)`)
	// translated holds the keys whose values are for reading.
	translated = strings.Fields("ask choices why text hint says truth usual term means")
)

// workings is what a translation must leave alone: headings, blocks without their wording, and, in any order, moments and claims.
func workings(t *testing.T, lesson string) (parts []any) {
	for _, match := range fenceOrHeading.FindAllStringSubmatch(lesson, -1) {
		var block any
		if kind := match[1]; slices.Contains(strings.Fields("widget bits question goal belief recorded interview terms"), kind) {
			if err := yaml.Unmarshal([]byte(match[2]), &block); err != nil {
				t.Fatal(err)
			}
		}
		opening, _, _ := strings.Cut(match[0], "\n")
		parts = append(parts, opening, unworded(block, false))
	}
	return append(parts, slices.Sorted(slices.Values(drivingLink.FindAllString(lesson, -1))))
}

func unworded(value any, wording bool) any {
	switch v := value.(type) {
	case map[string]any:
		// A term's other names depend on the language.
		delete(v, "also")
		for key := range v {
			v[key] = unworded(v[key], slices.Contains(translated, key) || key == "answer" && v["choices"] == nil)
		}
	case []any:
		for i := range v {
			v[i] = unworded(v[i], wording)
		}
	default:
		if wording {
			return "words"
		}
	}
	return value
}

func TestTranslationsWorkAlike(t *testing.T) {
	eachLesson(t, func(t *testing.T, folder string) {
		for _, language := range locale.Languages()[1:] {
			if diff := cmp.Diff(workings(t, markdown(t, folder, "en")), workings(t, markdown(t, folder, language))); diff != "" {
				t.Errorf("-en +%s:\n%s", language, diff)
			}
		}
	})
}

func TestLessonsAreComplete(t *testing.T) {
	eachLesson(t, func(t *testing.T, folder string) {
		lesson := markdown(t, folder, "en")
		count := func(kind string) int { return strings.Count(lesson, "\n```"+kind+"\n") }
		if count("widget")+count("bits") < 2 || count("goal") == 0 || count("question") == 0 || count("interview") == 0 {
			t.Error("a lesson has two widgets, a goal, a question and an interview question")
		}
		programs, _ := fs.Glob(sources, folder+"/*.java")
		for _, program := range programs {
			if !strings.Contains(lesson, "program: "+path.Base(program)) {
				t.Errorf("%s is not used", program)
			}
		}
	})
}
