package browsertest

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"poolscope/internal/locale"
	"poolscope/internal/site"
)

const (
	root = "../.."
	// subPath is where the site is served, so that any absolute link fails.
	subPath = "/notes/java/"
	// ownCourse is where a second site stands, built from the lessons in testdata.
	ownCourse = "own/"
	// ownOrigin makes a request to another origin a console error, in a worker too, before it leaves the browser.
	ownOrigin = "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data:"
)

var (
	english = locale.Load("en")
	// browser and files are made on first use, so that a run which selects no test costs nothing.
	browser     context.Context
	files       site.Files
	stopBrowser = func() {}
	setUp       = sync.OnceValue(func() error { return errors.Join(buildSite(), startBrowser()) })
)

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func buildSite() error {
	sources := os.DirFS(root)
	assets, err := site.BuildAssets(sources)
	if err != nil {
		return err
	}
	if files, err = (site.Builder{Sources: sources, Assets: assets, Lessons: os.DirFS(root + "/lessons")}).Build(); err != nil {
		return err
	}
	own, err := site.Builder{Sources: sources, Assets: assets, Lessons: os.DirFS("testdata/course")}.Build()
	for name, content := range own {
		files[ownCourse+name] = content
	}
	files["blog.html"] = []byte(`<!doctype html><title>Blog</title><link rel="icon" href="data:,"><h1>A blog post</h1>`)
	return err
}

func findChromium() (string, error) {
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		return exec.LookPath(chosen)
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if found, err := exec.LookPath(name); err == nil {
			return found, nil
		}
	}
	return "", errors.New("install Chromium, or set CHROMIUM to its path")
}

func startBrowser() error {
	program, err := findChromium()
	if err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.StartTimeout(patience), chromedp.DisableGPU,
		// Chromium would start a process for parts of its own interface with every window, headless or not.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI"),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	var disconnect func()
	browser, disconnect = chromedp.NewContext(allocator)
	stopBrowser = func() {
		disconnect()
		stop()
	}
	return chromedp.Do(browser)
}

// host serves the site to one test and collects what goes wrong.
type host struct {
	address string
	// engine holds back the engine's download while it is locked.
	engine sync.RWMutex

	mutex     sync.Mutex
	missing   string
	complaint []string
}

// newHost also lets the test run beside others, since it shares nothing with them but the browser.
func newHost(t testing.TB) *host {
	t.Helper()
	if err := setUp(); err != nil {
		t.Fatal(err)
	}
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	h := &host{}
	server := httptest.NewServer(h)
	h.address = server.URL + subPath
	t.Cleanup(func() {
		server.Close()
		for _, complaint := range h.takeComplaints() {
			t.Error(complaint)
		}
	})
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := path.Base(r.URL.Path)
	if name == "engine.wasm" {
		h.engine.RLock()
		defer h.engine.RUnlock()
	}
	h.mutex.Lock()
	missing := name == h.missing
	h.mutex.Unlock()
	if missing || !strings.HasPrefix(r.URL.Path, subPath) {
		h.complain("not served: %s", r.URL.Path)
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Security-Policy", ownOrigin)
	http.StripPrefix(strings.TrimSuffix(subPath, "/"), files).ServeHTTP(w, r)
}

// lose makes the host answer 404 for one file name, or for none.
func (h *host) lose(name string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.missing = name
}

// holdEngine stalls the engine's download until release is called.
func (h *host) holdEngine(t testing.TB) (release func()) {
	h.engine.Lock()
	release = sync.OnceFunc(h.engine.Unlock)
	t.Cleanup(release)
	return release
}

func (h *host) complain(format string, values ...any) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.complaint = append(h.complaint, fmt.Sprintf(format, values...))
}

func (h *host) takeComplaints() (taken []string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	taken, h.complaint = h.complaint, nil
	return taken
}
