package browsertest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

const (
	ownHome     = ownCourse + "en/"
	goalsLesson = ownHome + "lessons/goals/"
	// savedProgress is a file of version 1, which every later release must read. Never regenerate it.
	savedProgress = "testdata/progress-v1.json"
)

func TestProgressIsKeptAndExported(t *testing.T) {
	p := newTab(t).still().visit(goalsLesson)
	p.named("radio", "To the queue.").click()
	p.shows(".goal.met")
	p.stepUntil(".queue .chip")
	p.shows(".goal.met > div", "Get a task queued.")
	p.button("Reset").click()
	p.named("combobox", english["jdk"]).choose("JDK 8")
	p.visit(goalsLesson).hasAllProgress()

	p.visit(ownHome).shows(".score", "3 / 3", "")
	expect(p, "where to continue", ask[string](p.named("link", english["course.continue"]), "e.href"), p.address+ownHome+"lessons/bits/")
	expect(p, "exported file", decode(t, p.download(p.button(english["progress.export"]))), decode(t, savedProgress))
}

func TestProgressIsImported(t *testing.T) {
	p := newTab(t).still().visit(ownHome)
	for content, outcome := range map[string]string{
		"{": "progress.unreadable",
		`{"format": "poolscope-progress", "version": 2, "lessons": []}`: "progress.newer",
	} {
		name := filepath.Join(t.TempDir(), "progress.json")
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		p.importProgress(name, outcome)
		p.shows(".score", "", "")
	}
	p.importProgress(savedProgress, "progress.imported")
	p.shows(".score", "3 / 3", "")
	p.visit(goalsLesson).hasAllProgress()
}

func (p *tab) hasAllProgress() {
	p.Helper()
	p.shows(".goal.met > div", "Get a task queued.", "Change to JDK 8.")
	p.shows("label:has(:checked), .why", "To the queue.", "The one worker is busy.")
}

func (p *tab) importProgress(name, outcome string) {
	p.Helper()
	name, _ = filepath.Abs(name)
	p.do(chromedp.SetUploadFiles(chromedp.CSS(".import"), []string{name}))
	p.await(script(`$(".keeping [role=status]").textContent === %s`, english[outcome]))
}

// download clicks a button and returns the file that it saves.
func (p *tab) download(button element) string {
	p.Helper()
	folder := p.TempDir()
	call(p, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{
		Behavior: "allowAndName", DownloadPath: folder, EventsEnabled: new(true), BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	done := run(p, chromedp.WaitEvent(devtools.DownloadProgress, func(e devtools.EventDownloadProgress) bool { return e.State == "completed" },
		chromedp.MouseClickXY(button.point(0.5))))
	return filepath.Join(folder, done.GUID)
}

func decode(t *testing.T, name string) (value any) {
	if err := json.Unmarshal([]byte(read(t, name)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
