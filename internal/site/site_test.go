package site_test

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"poolscope/internal/site"
)

var sources = os.DirFS("../..")

// builder has empty files for the engine and the shell, which the browser tests build and run.
func builder(lessons fs.FS) site.Builder {
	assets := site.Files{"icon.svg": nil, "main.css": nil, "main.js": nil, "welcome.js": nil, "reload.js": nil, "engine.wasm": nil, "worker.js": nil}
	for _, language := range []string{"en", "zh", "ko"} {
		assets[language+".txt"] = nil
	}
	return site.Builder{Sources: sources, Assets: assets, Lessons: lessons}
}

func build(t *testing.T, lessons fs.FS) site.Files {
	t.Helper()
	files, err := builder(lessons).Build()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(namesAndTexts[i+1], "~~~", "```"))}
	}
	return files
}

const oneTask = "var pool = Executors.newFixedThreadPool(1);\npool.execute(() -> {});\npool.shutdown();\n"

var address = regexp.MustCompile(`<(\w+)\s(?:[^<>]*\s)?(?:href|src)="([^"]+)"`)

func checkLinks(t *testing.T, files site.Files) {
	for name, content := range files {
		// The site may be served below any path, so no link may climb out of it.
		page := &url.URL{Path: "/below/" + name}
		for _, match := range address.FindAllSubmatch(content, -1) {
			link, err := url.Parse(string(match[2]))
			if err == nil && link.Scheme == "https" && string(match[1]) == "a" {
				continue
			} else if err != nil || link.IsAbs() || match[2][0] == '/' {
				t.Errorf("%s: %s is not relative", name, match[2])
				continue
			}
			target := strings.TrimPrefix(page.ResolveReference(link).Path, "/below/")
			if strings.HasSuffix(target, "/") {
				target += "index.html"
			}
			content, found := files[target]
			if anchor := link.Fragment; !found || anchor != "" && !strings.Contains(anchor, "=") && !strings.Contains(string(content), ` id="`+anchor+`"`) {
				t.Errorf("%s: %.60s leads nowhere", name, match[2])
			}
		}
	}
}

func TestTeachersFolder(t *testing.T) {
	files := build(t, folder(
		"README.txt", "not a lesson", "drafts/notes.txt", "nor this",
		"01-线程 池/zh.md", "\ufeff---\r\ntrack: 一\r\n---\r\n# 标题 <b>\r\n\r\n摘要。\r\n\r\n![图](img/a%20b.png) [去](#p/task-1=done)\r\n\r\n~~~widget\r\nprogram: p.java\r\nat: end\r\n~~~\r\n",
		"01-线程 池/p.java", strings.ReplaceAll(oneTask, "\n", "\r\n"), "01-线程 池/img/a b.png", "picture",
	))
	for _, want := range []string{"<title>标题", `data-drive="p"`, "TERMINATED"} {
		if !strings.Contains(string(files["en/lessons/线程 池/index.html"]), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	checkLinks(t, files)
}

func TestLessonMistakesHaveAPlace(t *testing.T) {
	const widget, good = "~~~widget\nprogram: p.java\n", "~~~widget\nprogram: p.java\n~~~\n"
	for _, c := range [][2]string{
		{"~~~widget\n~~~", "3: the block is empty"},
		{"~~~widget\nprogram: gone.java\n~~~", "3: open a/gone.java"},
		{"~~~widget\nprogram: bad.java\n~~~", "3: bad.java:2:1: "},
		{"~~~widget\nprogram: gbk.java\n~~~", "3: a/gbk.java: line 1 is not UTF-8"},
		{widget + "colour: red\n~~~", "3: yaml: unmarshal errors:\n  line 2: field colour not found"},
		{widget + "panels: ctl nope\n~~~", `3: no panel is called "nope"`},
		{widget + "jdk: 9\n~~~", "3: jdk must be one of"},
		{widget + "by: page\n~~~", "3: by must be"},
		{widget + "at: 999\n~~~", "3: the run of p.java has no step 999"},
		{widget + "do: [press tsak]\n~~~", "3: press tsak: no such command"},
		{widget + "do: [set size 1]\n~~~", "3: set size 1: the form has no such field"},
		{widget + "do: [jdk 9]\n~~~", "3: jdk 9: jdk must be"},
		{widget + "do: [pick nobody]\n~~~", "3: pick nobody: that thread cannot move"},
		{widget + "do: [replace zz => y]\n~~~", "3: replace zz => y: the program has no such text"},
		{good + good, "6: this widget needs an id"},
		{good + "One\n[two](#p/task-2=done)", `7: the run of p.java never reaches "task-2=done"`},
		{good + `[one](#p/end "done=1&workers=1")`, `6: the claim "workers=1" is false`},
		{good + `[one](#p/end "state!=running")`, "6: cannot read the condition"},
		{good + "~~~goal\n{widget: p, when: time=0}\n~~~", "6: the goal is met before"},
		{good + "~~~goal\n{widget: p, when: done=1, solution: [step]}\n~~~", "6: the solution does not reach the goal"},
		{good + "~~~belief\nproof: {at: p/0, after: [run-to end], holds: done=0}\n~~~", `6: the claim "done=0" is false`},
		{good + "~~~question\n{choices: [a], answer: 1, proof: {at: p/end}}\n~~~", "6: cannot read the condition"},
		{good + "~~~notes\n[one](#q/1)\n~~~", `6: no widget has the id "q"`},
		{good + "~~~interview\n{ask: Why, answer: '[one](#p/1)'}\n~~~", "6: this block also shows on another page"},
		{"~~~question\nchoices: [a]\nanswer: 2\n~~~", "3: answer must be"},
		{"~~~interview\nask: Why?\n~~~", "3: an interview question needs"},
		{"~~~recorded\nprogram: p.java\n~~~", "3: open a/p.out"},
		{"~~~bits\nvalue: 1\n~~~", "3: this widget needs an id"},
		{"~~~terms\nterm: no list\n~~~", "3: yaml:"},
		{"![](gone.png)", "3: open a/gone.png"},
		{"![](../a.png)", "3: the image ../a.png must be inside"},
	} {
		markdown, want := c[0], "a/en.md:"+c[1]
		_, err := builder(folder("a/en.md", "# Title\n\n"+markdown,
			"a/p.java", oneTask, "a/bad.java", "int i;\noops();", "a/gbk.java", "// \xcf\xdf\xb3\xcc")).Build()
		if !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s\n got: %v\nwant: %s", markdown, err, want)
		}
	}
	if _, err := builder(folder("1-a/en.md", "", "2-a/en.md", "")).Build(); !strings.Contains(fmt.Sprint(err), "1-a/en.md and 2-a/en.md") {
		t.Errorf("two lessons at one address: %v", err)
	}
}

func TestServing(t *testing.T) {
	files := site.Files{"index.html": nil, "en/play/index.html": nil, "assets/1/engine.wasm": nil}
	for path, want := range map[string]string{
		"/": "200 text/html", "/en/play/": "200 text/html", "/en/play": "301 ./play/", "/en/": "404", "/../go.mod": "404",
		"/assets/1/engine.wasm": "200 application/wasmmax-age",
	} {
		response := httptest.NewRecorder()
		files.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		header := response.Header()
		if got := fmt.Sprint(response.Code, " ", header.Get("Location"), header.Get("Content-Type"), header.Get("Cache-Control")); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestLiveReload(t *testing.T) {
	dir, complaints := t.TempDir(), make(chan error, 16)
	write := func(name, text string) {
		if err := (site.Files{name: []byte(text)}).Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	write("a/en.md", "# First")
	handler, err := builder(nil).Watch(t.Context(), dir, func(err error) { complaints <- err })
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	defer server.Close()
	// get makes a change, if any, between a response's head and its body.
	get := func(path string, change func()) string {
		response, err := server.Client().Get(server.URL + path)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		change()
		body, _ := io.ReadAll(response.Body)
		return string(body)
	}
	for _, name := range []string{"a/en.md", "b/en.md", "b/en.md"} {
		title := "Saved in " + filepath.Base(t.TempDir())
		// A slow machine may see a file half written, and report that first.
		for page := ""; !strings.Contains(page, title) || !strings.Contains(page, "reload.js"); page = get("/en/lessons/"+name[:1]+"/", func() {}) {
			if message := get("/changes", func() { write(name, "# "+title) }); message != "data: changed\n\n" {
				t.Fatalf("the page is told %q", message)
			}
		}
	}
	write("a/en.md", "# Broken\n[link](#no/1)")
	if err := <-complaints; !strings.HasPrefix(err.Error(), "a/en.md:2:") || !strings.Contains(get("/en/lessons/b/", func() {}), "Saved") {
		t.Errorf("after a mistake: %v", err)
	}
}

func TestAChoiceIsNeverAList(t *testing.T) {
	files := build(t, folder("a/en.md", "# A\n\n~~~question\n{ask: How many, choices: ['16.', '- 1'], answer: 1}\n~~~"))
	for _, choice := range []string{"<span>16.</span>", "<span>- 1</span>"} {
		if !strings.Contains(string(files["en/lessons/a/index.html"]), choice) {
			t.Errorf("the page lacks %s", choice)
		}
	}
}
